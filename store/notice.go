package store

import "time"

// maxNotices is how many of the latest notices wait in an inbox.
const maxNotices = 20

// Notice is something for a player to hear at their next login.
type Notice struct {
	Time time.Time `json:"time"`
	Text string    `json:"text"` // in English
	// Key, if not empty, names the sentence, and Name and Run are what it is about.
	Key  string `json:"key,omitempty"`
	Name string `json:"name,omitempty"`
	Run  RunID  `json:"run,omitempty"`
}

// Notify is LeaveNotice for a notice that has only a Text.
func (s *Store) Notify(id AccountID, text string) error { return s.LeaveNotice(id, Notice{Text: text}) }

// LeaveNotice puts a notice in an account's inbox, and fills in its Time.
func (s *Store) LeaveNotice(id AccountID, notice Notice) error {
	return s.update(func(t *txn) error {
		t.notify(id, notice)
		return nil
	})
}

// TakeNotices empties an account's inbox and returns what it held, oldest first.
func (s *Store) TakeNotices(id AccountID) ([]Notice, error) {
	// Most inboxes are empty, and a login should not queue behind the writer for that.
	waiting, err := read(s, func(t *txn) (bool, error) { return t.has(bucketInboxes, keyOf(id)), nil })
	if !waiting {
		return nil, err
	}
	return commit(s, func(t *txn) (inbox []Notice, _ error) {
		inbox, _ = sound[[]Notice](t, bucketInboxes, keyOf(id))
		t.delete(bucketInboxes, keyOf(id))
		return inbox, nil
	})
}

func (t *txn) notify(id AccountID, notice Notice) {
	if !t.has(bucketAccounts, keyOf(id)) {
		return
	}
	inbox, _ := sound[[]Notice](t, bucketInboxes, keyOf(id))
	notice.Time = now()
	inbox = append(inbox, notice)
	t.save(bucketInboxes, keyOf(id), inbox[max(len(inbox)-maxNotices, 0):])
}
