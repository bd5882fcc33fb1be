"""Pages, embeds, images and exports, and the call to MkDocs."""
