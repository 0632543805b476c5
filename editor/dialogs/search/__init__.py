"""The screens that find, replace and rename across a world, and list its flags and labels."""
