name: Novita AI via Hugging Face
