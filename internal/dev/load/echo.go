package main

import (
	"crypto/ed25519"
	"fmt"
	"io"
	"net"

	"golang.org/x/crypto/ssh"
)

// serveEcho is the baseline: the least that an SSH server can do for a
// terminal. It prints a prompt, and then sends back what it is sent.
func serveEcho() error {
	hostKey, err := ssh.NewSignerFromKey(ed25519.NewKeyFromSeed(make([]byte, ed25519.SeedSize)))
	if err != nil {
		return err
	}
	config := &ssh.ServerConfig{
		PublicKeyCallback: func(ssh.ConnMetadata, ssh.PublicKey) (*ssh.Permissions, error) { return nil, nil },
	}
	config.AddHostKey(hostKey)
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		return err
	}
	fmt.Printf("msg=listening addr=%s\n", listener.Addr())
	for {
		conn, err := listener.Accept()
		if err != nil {
			return err
		}
		go echoConnection(conn, config)
	}
}

func echoConnection(conn net.Conn, config *ssh.ServerConfig) {
	defer conn.Close()
	_, offers, requests, err := ssh.NewServerConn(conn, config)
	if err != nil {
		return
	}
	go ssh.DiscardRequests(requests)
	for offer := range offers {
		if channel, requests, err := offer.Accept(); err == nil {
			go echoSession(channel, requests)
		}
	}
}

func echoSession(channel ssh.Channel, requests <-chan *ssh.Request) {
	for request := range requests {
		_ = request.Reply(true, nil)
		if request.Type == "shell" || request.Type == "exec" {
			go func() {
				defer channel.Close()
				if _, err := io.WriteString(channel, "> "); err == nil {
					_, _ = io.Copy(channel, channel) // until the client goes
				}
			}()
		}
	}
}
