name: NVIDIA
