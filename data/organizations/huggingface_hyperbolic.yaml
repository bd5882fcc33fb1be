name: Hyperbolic via Hugging Face
