package store

import (
	"bytes"
	"encoding/json"
	"errors"
	"iter"

	"github.com/ashen-depths/ashen-ssh/internal/i18n"
)

// A selfChecking record can tell damage that has left it well formed.
type selfChecking interface{ belongsAt(k key) bool }

func (a *Account) belongsAt(k key) bool    { return bytes.Equal(k, keyOf(a.ID)) }
func (r *Run) belongsAt(k key) bool        { return bytes.Equal(k, keyOf(r.ID)) }
func (r *liveRecord) belongsAt(k key) bool { return bytes.Equal(k, slotKey(r.Account, r.Slot)) }
func (r *LiveRace) belongsAt(k key) bool   { return bytes.Equal(k, r.key()) }
func (r *Round) belongsAt(k key) bool      { return bytes.Equal(k, keyOf(r.ID)) }
func (b *Ban) belongsAt(k key) bool        { return bytes.Equal(k, b.key()) }
func (g *Grave) belongsAt(k key) bool      { return RunID(lastNumber(k)) == g.Run }

func (p *RatingPoint) belongsAt(k key) bool { return MatchID(lastNumber(k)) == p.Match }

func (m *Match) belongsAt(k key) bool {
	return bytes.Equal(k, keyOf(m.ID)) && m.Winner >= Draw && m.Winner < len(m.Players)
}

// unmarshal decodes the record that is stored at k.
func unmarshal(k key, data []byte, record any) (err error) {
	if bytes.HasPrefix(data, gzipMagic) {
		if data, err = decompress(data); err != nil {
			return err
		}
	}
	if err := json.Unmarshal(data, record); err != nil {
		return err
	}
	if checked, ok := record.(selfChecking); ok && !checked.belongsAt(k) {
		return errors.New("it is not the record that its key names")
	}
	return nil
}

// A format can tell whether a value of its bucket is readable.
type format struct {
	bucket bucket
	check  func(k key, value []byte) error
}

// formats lists every bucket that is neither an index nor wholly opaque.
var formats = []format{
	{bucketAccounts, isRecord[Account]},
	{bucketLeavers, isRecord[Account]},
	{bucketCodes, isRecord[grant]},
	{bucketInboxes, isRecord[[]Notice]},
	{bucketBans, isRecord[Ban]},
	{bucketLive, isRecord[liveRecord]},
	{bucketAside, isRecord[asideRecord]},
	{bucketTries, isNumber},
	{bucketDays, isNumber},
	{bucketLiveRaces, isRecord[LiveRace]},
	{bucketRuns, isRecord[Run]},
	{bucketSummaries, isPacked},
	{bucketGraves, isRecord[Grave]},
	{bucketMatches, isRecord[Match]},
	{bucketRivals, isRecord[Tally]},
	{bucketRatings, isRecord[RatingPoint]},
	{bucketRounds, isRecord[Round]},
	{bucketReplays, isPacked},
}

func isRecord[T any](k key, value []byte) error { return unmarshal(k, value, new(T)) }

func isPacked(_ key, value []byte) error {
	_, err := decompress(value)
	return err
}

func isNumber(_ key, value []byte) error {
	if len(value) != numberSize {
		return errors.New("it is not a number")
	}
	return nil
}

// load decodes a record, and reports whether there was one. If it is damaged,
// the operation fails. That is for the record that an operation is about.
func (t *txn) load(b bucket, k key, record any) bool {
	data := t.get(b, k)
	if data == nil {
		return false
	}
	err := unmarshal(k, data, record)
	if err != nil {
		t.fail(i18n.Error("store.damaged.record", "Table", string(b), "Cause", err, "Kind", ErrDamaged))
	}
	return err == nil
}

// sound is for any other record: one that is damaged counts as absent, so that
// it costs only itself.
func sound[T any](t *txn, b bucket, k key) (record T, ok bool) {
	if data := t.get(b, k); data == nil || unmarshal(k, data, &record) != nil {
		var none T
		return none, false
	}
	return record, true
}

// tryLoad runs a loader without letting a damaged record fail the operation.
func tryLoad[ID, T any](t *txn, id ID, load func(*txn, ID) (T, error)) (T, error) {
	return resultOf(t.attempt, func(t *txn) (T, error) { return load(t, id) })
}

// soundRecords yields the records under prefix that are not damaged.
func soundRecords[T any](t *txn, b bucket, prefix key) iter.Seq2[key, T] {
	return func(yield func(key, T) bool) {
		for k, data := range t.scan(b, prefix) {
			var record T
			if unmarshal(k, data, &record) == nil && !yield(k, record) {
				return
			}
		}
	}
}

// records lists what soundRecords yields.
func records[T any](t *txn, b bucket, prefix key) (all []T) {
	for _, record := range soundRecords[T](t, b, prefix) {
		all = append(all, record)
	}
	return all
}

func (t *txn) save(b bucket, k key, record any) {
	data, err := json.Marshal(record)
	t.fail(err)
	t.put(b, k, data)
}

// savePacked is save for long records that pile up. At a fifth of a page or more
// each, bbolt would leave only two in a page, whatever fill it is asked for.
func (t *txn) savePacked(b bucket, k key, record any) {
	data, err := json.Marshal(record)
	t.fail(err)
	t.put(b, k, compress(data))
}

// setRecordAside moves a record to bucketBadRecords, as it is.
func (t *txn) setRecordAside(b bucket, k key) {
	t.put(bucketBadRecords, key(b).text("\x00").time(now()).text(string(k)), t.get(b, k))
	t.delete(b, k)
}
