"""Small sites as released versions left them. Every later version must open them and play on."""
