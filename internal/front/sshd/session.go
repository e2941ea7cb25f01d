package sshd

import (
	"context"
	"sync/atomic"

	"charm.land/ssh"
	gossh "golang.org/x/crypto/ssh"

	"github.com/ashen-depths/ashen-ssh/internal/front/admission"
	"github.com/ashen-depths/ashen-ssh/internal/i18n"
	"github.com/ashen-depths/ashen-ssh/internal/term"
)

// session is one SSH session channel. It stands in for the library's own, which
// keeps any amount of environment, rewrites line ends, blocks on resizes, and
// does not tell its handler when the channel closes.
type session struct {
	conn    *connection
	channel gossh.Channel
	key     ssh.PublicKey // proved; nil for a guest
	user    string

	// These are fixed once the session has started.
	env         map[string]string
	envRequests int
	lang        *i18n.Language
	hasTerminal bool
	size        term.Size
	line        string

	resizes chan term.Size // holds the newest only
	drawn   bool           // screens have been shown

	// The watch reads these, without a lock.
	opened   moment // unset once the session has started
	finished moment
	writing  moment // set during a write
	pressed  moment
	showing  atomic.Pointer[admission.Pass] // set while a screen is shown
}

// serveChannel runs one session channel until both sides have closed it.
func (s *Server) serveChannel(_ *ssh.Server, conn *gossh.ServerConn, offer gossh.NewChannel, connCtx ssh.Context) {
	sess := &session{
		conn:    connCtx.Value(connectionKey{}).(*connection),
		user:    conn.User(),
		lang:    i18n.English,
		env:     map[string]string{},
		resizes: make(chan term.Size, 1),
	}
	// The library sets this only after the handshake, to the key that signed it.
	sess.key, _ = connCtx.Value(ssh.ContextKeyPublicKey).(ssh.PublicKey)
	sess.opened.set()
	if !sess.conn.add(sess, conn) {
		sess.conn.refuse(offer)
		return
	}
	defer sess.conn.remove(sess)
	sess.conn.link.Sample()
	channel, requests, err := offer.Accept()
	if err != nil {
		return
	}
	sess.channel = channel
	s.channels.Add(1)
	defer s.channels.Add(-1)
	go sess.forbidErrorStream()

	open, closed := context.WithCancel(context.Background())
	var done chan struct{}
	for request := range requests {
		started := done != nil
		accepted, start := sess.handle(request, started)
		_ = request.Reply(accepted, nil)
		if start {
			sess.opened.unset()
			done = make(chan struct{})
			go func() {
				defer close(done)
				sess.exit(s.run(open, sess))
			}()
		}
	}
	closed()
	close(sess.resizes)
	if done != nil {
		<-done
	}
}

func (s *session) exit(code int) {
	s.finished.set()
	_ = s.channel.CloseWrite()
	_, _ = s.channel.SendRequest("exit-status", false, gossh.Marshal(struct{ Status uint32 }{uint32(code)}))
	_ = s.channel.Close()
}
