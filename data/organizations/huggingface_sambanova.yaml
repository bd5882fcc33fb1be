name: SambaNova via Hugging Face
