"""Tracehound as a GitHub Action: the service's planner, with the issue as its memory and a cache as its corpus."""
