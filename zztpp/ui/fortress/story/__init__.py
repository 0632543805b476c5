"""The screens that tell a fortress's story, and the web page that it is exported as."""
