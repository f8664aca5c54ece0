"""The touch panel, read straight from the kernel's input devices.

With no desktop running, nothing else turns a finger into a press: SDL reports a finger with no
window attached, and Kivy drops such events. So the box does it in three steps:

    finding     which input device is a touch panel, judged by what it can do
    reading     the kernel's events, made into reports of all that is touching the glass
    pressing    which of those contacts is a finger that means to press something

The numbers in these modules are from the kernel's input-event-codes.h and input.h.
"""
