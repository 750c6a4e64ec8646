"""The part of the Python language that runs inside the sandbox. The host talks to `commands`."""
