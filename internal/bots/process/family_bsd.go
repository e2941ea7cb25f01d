//go:build unix && !linux

package process

import "syscall"

func groupLeader() *syscall.SysProcAttr { return &syscall.SysProcAttr{Setpgid: true} }

// killMarked does nothing: only Linux shows other processes' environments in files.
func killMarked(string) {}
