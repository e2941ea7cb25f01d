package accounts

import (
	"github.com/ashen-depths/ashen-ssh/internal/i18n"
	"github.com/ashen-depths/ashen-ssh/internal/throttle"
)

// Refusals of an address that has had its share.
var (
	ErrTooManyAccounts = i18n.Error("hub.limit.accounts")
	ErrTooManyRecords  = i18n.Error("hub.limit.records")
)

// SpendRecord counts something that the store may keep for good. The limits by
// the minute alone would let one address fill gigabytes in a day.
func (s *Session) SpendRecord() error {
	if !s.service.newRecords.Allow(throttle.Network(s.visitor.Addr)) {
		return ErrTooManyRecords
	}
	return nil
}

func (s *Session) spendRegistration() error {
	if !s.service.registrations.Allow(throttle.Network(s.visitor.Addr)) {
		return ErrTooManyAccounts
	}
	return s.SpendRecord()
}
