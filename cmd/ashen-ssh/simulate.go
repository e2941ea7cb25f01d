package main

type balanceCommands struct{}
