"""The pretend felt, an emulator for each device, and the noise that they suffer."""
