"""Web Push: people's devices, what a push says, and how it reaches a push service. `channels.push` joins them."""
