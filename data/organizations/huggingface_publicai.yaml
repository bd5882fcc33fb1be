name: Public AI via Hugging Face
