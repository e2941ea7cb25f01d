package e2e

import "testing"

func TestAMemberAndAGuestMeetInTheField(t *testing.T) {
	t.Parallel()
	server := Start(t)
	ada := server.Register(t, "Ada")
	adas := ada.Open("field")
	adas.WaitFor("The field", "warden (bot)")

	guests := server.Connect(t, nil).Open("")
	guests.WaitFor("drop in")
	guests.Send("f")
	guests.WaitFor("Ada", "(bot)")
	adas.WaitFor("guest-")
	guests.Send("t1")
	adas.WaitFor("Good luck")

	var online []struct{ Activity string }
	if ada.JSON("who --json", &online); len(online) != 2 || online[0].Activity != "field" || online[1].Activity != "field" {
		t.Errorf("online are %+v", online)
	}
	guests.Send("qy")
	adas.WaitGone("guest-")
}
