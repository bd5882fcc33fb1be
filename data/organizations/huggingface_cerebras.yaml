name: Cerebras via Hugging Face
