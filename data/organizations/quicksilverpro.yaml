name: QuickSilver Pro
