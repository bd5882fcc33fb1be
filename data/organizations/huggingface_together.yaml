name: Together AI via Hugging Face
