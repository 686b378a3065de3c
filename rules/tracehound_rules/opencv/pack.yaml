description: OpenCV.

exception_types: ['cv2\.error']
packages: [opencv, 'opencv[-_](?:contrib[-_])?python(?:[-_]headless)?']
importable_names: [cv2]
