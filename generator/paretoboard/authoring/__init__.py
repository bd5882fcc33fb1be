"""Help with writing: editor schemas, skeletons, the format reference, and a new site."""
