name: OVHcloud via Hugging Face
