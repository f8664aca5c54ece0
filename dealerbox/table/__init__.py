"""The one owner of a live evening: commands and readings go in, frames come out."""
