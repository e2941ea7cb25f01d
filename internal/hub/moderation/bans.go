package moderation

import (
	"errors"
	"net/netip"
	"strings"

	"github.com/ashen-depths/ashen-ssh/internal/hub/presence"
	"github.com/ashen-depths/ashen-ssh/internal/i18n"
	"github.com/ashen-depths/ashen-ssh/internal/throttle"
	"github.com/ashen-depths/ashen-ssh/store"
)

// Ban keeps out an account, an address or a range, and ends the sessions that
// it covers, whose number it returns. Bans do not apply to admin keys.
func (a *Admin) Ban(target, reason string) (store.Ban, int, error) {
	ban, err := a.banOf(target)
	if err != nil {
		return ban, 0, err
	}
	if ban.Reason, err = oneLine(reason); err != nil {
		return ban, 0, err
	}
	if err := a.service.store.AddBan(ban); err != nil {
		return ban, 0, err
	}
	a.log.Info("banned", "target", target, "reason", ban.Reason)
	why := i18n.M("hub.end.banned")
	if ban.Reason != "" {
		why = i18n.M("hub.end.banned_for", "Reason", strings.TrimSuffix(ban.Reason, "."))
	}
	return ban, a.end(why, func(account store.Account, v presence.Visitor) bool {
		own := ban.Account != 0 && account.ID == ban.Account
		return !v.Admin && (own || ban.Prefix.Contains(v.Addr.Unmap().WithZone("")))
	}), nil
}

// Unban lifts the ban that Ban made of the same target.
func (a *Admin) Unban(target string) (store.Ban, error) {
	ban, err := a.banOf(target)
	if err != nil {
		return ban, err
	}
	if err := a.service.store.RemoveBan(ban); errors.Is(err, store.ErrNotFound) {
		return ban, i18n.Error("hub.admin.no_ban", "Target", target)
	} else if err != nil {
		return ban, err
	}
	a.log.Info("unbanned", "target", target)
	return ban, nil
}

// Bans lists the bans in force.
func (a *Admin) Bans() ([]store.Ban, error) { return a.service.store.Bans() }

func (a *Admin) banOf(target string) (store.Ban, error) {
	target = strings.TrimSpace(target)
	if addr, err := netip.ParseAddr(target); err == nil {
		return store.Ban{Prefix: throttle.Network(addr)}, nil
	}
	if prefix, err := netip.ParsePrefix(target); err == nil {
		if prefix = prefix.Masked(); prefix.Addr().Is4In6() { // visitors' addresses are unmapped
			prefix = netip.PrefixFrom(prefix.Addr().Unmap(), prefix.Bits()-96)
		}
		return store.Ban{Prefix: prefix}, nil
	}
	account, err := a.account(target)
	switch {
	case err != nil:
		return store.Ban{}, i18n.Error("hub.admin.bad_target", "Error", err)
	case account.Bot:
		return store.Ban{}, i18n.Error("hub.admin.ban_bot")
	}
	return store.Ban{Account: account.ID, Name: account.Name}, nil
}
