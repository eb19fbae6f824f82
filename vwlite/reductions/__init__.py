"""Layers that turn a harder problem into calls on a simpler learner."""
