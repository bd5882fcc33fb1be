name: Fireworks AI via Hugging Face
