package main

type accountCommand struct{}
