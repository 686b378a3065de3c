description: ComfyUI, the node editor for diffusion models.

error_headers: ['Error occurred when executing .{1,80}:$']
error_lines: ['^Error occurred when executing [^:]{1,80}: (?P<message>\S.*)']
tool_lines: ['^!!! Exception during processing ?!!! \S', '^- (?:Required input is missing|Value not in list|Return type mismatch)']
