package e2e

import (
	"crypto/ed25519"
	"encoding/json"
	"errors"
	"net"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"golang.org/x/crypto/ssh"
)

// NewKey returns a new SSH key.
func NewKey(t testing.TB) ssh.Signer {
	t.Helper()
	_, private, err := ed25519.GenerateKey(nil)
	check(t, err)
	key, err := ssh.NewSignerFromKey(private)
	check(t, err)
	return key
}

// AdminFlag returns the server flag that makes key an admin's.
func AdminFlag(t testing.TB, key ssh.Signer) string {
	t.Helper()
	path := filepath.Join(t.TempDir(), "admins")
	check(t, os.WriteFile(path, ssh.MarshalAuthorizedKey(key.PublicKey()), 0o600))
	return "--admin-keys=" + path
}

// Client is one SSH connection.
type Client struct {
	*ssh.Client
	Key ssh.Signer // nil for a guest
	TCP *net.TCPConn

	t testing.TB
}

// Config returns how a client logs in: with key, or as a guest if that is nil.
func Config(key ssh.Signer) *ssh.ClientConfig {
	auth := ssh.KeyboardInteractive(func(_, _ string, _ []string, _ []bool) ([]string, error) { return nil, nil })
	if key != nil {
		auth = ssh.PublicKeys(key)
	}
	return &ssh.ClientConfig{User: "player", Auth: []ssh.AuthMethod{auth}, HostKeyCallback: ssh.InsecureIgnoreHostKey()}
}

// Connect logs in with key, or as a guest if that is nil.
func (s *Server) Connect(t testing.TB, key ssh.Signer) *Client {
	t.Helper()
	client, err := s.Dial(t, Config(key), "")
	check(t, err)
	client.Key = key
	return client
}

// Dial is Connect for tests of logging in. It sends preamble before SSH begins.
func (s *Server) Dial(t testing.TB, config *ssh.ClientConfig, preamble string) (*Client, error) {
	t.Helper()
	conn, err := net.Dial("tcp", s.Addr)
	check(t, err)
	t.Cleanup(func() { conn.Close() })
	check(t, conn.SetDeadline(time.Now().Add(Patience)))
	_, err = conn.Write([]byte(preamble))
	check(t, err)
	sshConn, channels, requests, err := ssh.NewClientConn(conn, s.Addr, config)
	if err != nil {
		return nil, err
	}
	client := &Client{Client: ssh.NewClient(sshConn, channels, requests), TCP: conn.(*net.TCPConn), t: t}
	return client, conn.SetDeadline(time.Time{})
}

// Register connects with a new key, and gives it an account.
func (s *Server) Register(t testing.TB, name string) *Client {
	t.Helper()
	client := s.Connect(t, NewKey(t))
	client.Output("register " + name)
	return client
}

// Result is what a command printed, and its exit code.
type Result struct {
	Stdout, Stderr string
	Code           int
}

// Run runs a command with no terminal and no input.
func (c *Client) Run(command string) Result {
	c.t.Helper()
	return c.RunWithInput(command, "")
}

// RunWithInput runs a command with no terminal.
func (c *Client) RunWithInput(command, input string) Result {
	c.t.Helper()
	session, err := c.NewSession()
	check(c.t, err)
	defer session.Close()
	defer time.AfterFunc(Patience, func() { c.Close() }).Stop()
	var stdout, stderr strings.Builder
	session.Stdin, session.Stdout, session.Stderr = strings.NewReader(input), &stdout, &stderr
	code := exitCode(session.Run(command))
	return Result{stdout.String(), stderr.String(), code}
}

// Output runs a command that must succeed, and returns its standard output.
func (c *Client) Output(command string) string {
	c.t.Helper()
	result := c.Run(command)
	if result.Code != 0 {
		c.t.Fatalf("%s: %+v", command, result)
	}
	return result.Stdout
}

// JSON runs a command that must succeed, and decodes its output into value.
func (c *Client) JSON(command string, value any) {
	c.t.Helper()
	output := c.Output(command)
	if err := json.Unmarshal([]byte(output), value); err != nil {
		c.t.Fatalf("%s printed %q: %v", command, output, err)
	}
}

// exitCode returns -1 for a session that ended without one.
func exitCode(err error) int {
	var exit *ssh.ExitError
	switch {
	case err == nil:
		return 0
	case errors.As(err, &exit):
		return exit.ExitStatus()
	}
	return -1
}

func check(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}
