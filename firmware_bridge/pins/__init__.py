"""The Pi's pin header: buttons, switches, LEDs and the buzzer."""
