"""Real Hermes on a scripted model, in a scratch home: for the demo and the tests."""
