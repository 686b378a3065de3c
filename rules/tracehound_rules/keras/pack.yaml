description: Keras and TensorFlow.

message_openers: [Exception encountered when calling]
stack_notes: ['Detected at node ', "Node: '", '\d root error\(s\) found']
untyped_messages:
  - Could not create cudnn handle
  - There was an error before creating cudnn handle
  - DNN library (?:initialization failed|is not found)
  - Failed to get convolution algorithm
  - 'Loaded runtime CuDNN library: '
wrapper_messages: ['^in (?:user|converted) code:']  # AutoGraph prints the real error below, indented.

libraries: [keras, tf_keras, tensorflow]
packages: [keras, tensorflow]
importable_names: [tf, keras]
lower_case_names: [tf_keras]
