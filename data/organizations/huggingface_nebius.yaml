name: Nebius via Hugging Face
