package main

type bandCommands struct{}
