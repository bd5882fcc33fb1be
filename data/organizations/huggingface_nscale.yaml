name: Nscale via Hugging Face
