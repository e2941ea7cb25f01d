package store

import (
	"encoding/binary"
	"fmt"
	"os"
	"slices"

	bolt "go.etcd.io/bbolt"
)

// The layout of a bbolt file, as far as checkPages needs it.
const (
	pageHeaderSize   = 16 // id 8, kind 2, count 2, overflow 4
	elementSize      = 16 // branch: offset 4, key size 4, child 8; leaf: flags 4, offset 4, key size 4, value size 4
	bucketHeaderSize = 16 // root 8, sequence 8; with no root, the bucket's only page follows

	branchPage, leafPage, freelistPage = 0x01, 0x02, 0x10

	bucketElement = 0x01
	longFreelist  = 0xFFFF // as a count: the real one comes first in the list

	metaFreelistAt, metaTransactionAt = 48, 64
)

// checkPages makes sure that a database is safe to read. bbolt trusts its file,
// even while checking it: a wild offset is a fatal fault, and a loop of pages
// takes all the memory there is. So every page is first read with bounds checks.
func checkPages(tx *bolt.Tx) error {
	file, err := os.Open(tx.DB().Path())
	if err != nil {
		return err
	}
	defer file.Close()
	size := uint64(tx.DB().Info().PageSize)
	pages := pageWalk{file: file, size: size, seen: make([]bool, uint64(tx.Size())/size)}
	if err := pages.tree(uint64(tx.Cursor().Bucket().Root())); err != nil {
		return err
	}
	if err := pages.freelist(uint64(tx.ID())); err != nil {
		return err
	}
	for problem := range tx.Check() {
		if err == nil {
			err = problem
		}
	}
	return err
}

type pageWalk struct {
	file *os.File
	size uint64
	seen []bool
}

// page is bytes of the file that begin with a page header.
type page []byte

func (p page) u16(at uint64) uint64 { return uint64(binary.NativeEndian.Uint16(p[at:])) }
func (p page) u32(at uint64) uint64 { return uint64(binary.NativeEndian.Uint32(p[at:])) }
func (p page) u64(at uint64) uint64 { return binary.NativeEndian.Uint64(p[at:]) }

func (p page) kind() uint64  { return p.u16(8) }
func (p page) count() uint64 { return p.u16(10) }

func (p page) holds(end uint64) bool { return end <= uint64(len(p)) }

func badPage(id uint64) error { return fmt.Errorf("page %d makes no sense", id) }

// read returns a page with its overflow. Each may be reached only once.
func (w *pageWalk) read(id uint64) (page, error) {
	total := uint64(len(w.seen))
	if id < 2 || id >= total {
		return nil, badPage(id)
	}
	p := make(page, w.size)
	if _, err := w.file.ReadAt(p, int64(id*w.size)); err != nil {
		return nil, err
	}
	overflow := p.u32(12)
	if p.u64(0) != id || id+overflow >= total || slices.Contains(w.seen[id:id+overflow+1], true) {
		return nil, badPage(id)
	}
	for i := range overflow + 1 {
		w.seen[id+i] = true
	}
	p = append(p, make(page, overflow*w.size)...)
	_, err := w.file.ReadAt(p[w.size:], int64((id+1)*w.size))
	return p, err
}

func (w *pageWalk) tree(id uint64) error {
	p, err := w.read(id)
	if err != nil {
		return err
	}
	if p.kind() != branchPage {
		return w.leaf(id, p)
	}
	end := pageHeaderSize + p.count()*elementSize
	if p.count() == 0 || !p.holds(end) {
		return badPage(id)
	}
	for at := uint64(pageHeaderSize); at < end; at += elementSize {
		if !p.holds(at + p.u32(at) + p.u32(at+4)) {
			return badPage(id)
		}
		if err := w.tree(p.u64(at + 8)); err != nil {
			return err
		}
	}
	return nil
}

func (w *pageWalk) leaf(id uint64, p page) error {
	if !p.holds(pageHeaderSize) || p.kind() != leafPage || !p.holds(pageHeaderSize+p.count()*elementSize) {
		return badPage(id)
	}
	for i := range p.count() {
		at := pageHeaderSize + i*elementSize
		start := at + p.u32(at+4) + p.u32(at+8)
		end := start + p.u32(at+12)
		if !p.holds(end) {
			return badPage(id)
		}
		if p.u32(at)&bucketElement != 0 {
			if err := w.bucket(id, p[start:end]); err != nil {
				return err
			}
		}
	}
	return nil
}

func (w *pageWalk) bucket(id uint64, value page) error {
	if !value.holds(bucketHeaderSize) {
		return badPage(id)
	}
	if root := value.u64(0); root != 0 {
		return w.tree(root)
	}
	return w.leaf(id, value[bucketHeaderSize:])
}

// freelist checks the list of free pages, which the meta page of this transaction names.
func (w *pageWalk) freelist(transaction uint64) error {
	metas := make(page, 2*w.size)
	if _, err := w.file.ReadAt(metas, 0); err != nil {
		return err
	}
	meta := metas
	if meta.u64(metaTransactionAt) != transaction {
		meta = metas[w.size:]
	}
	id := meta.u64(metaFreelistAt)
	p, err := w.read(id)
	if err != nil {
		return err
	}
	first, count := uint64(pageHeaderSize), p.count()
	if count == longFreelist {
		first, count = first+8, p.u64(first)
	}
	if p.kind() != freelistPage || count > uint64(len(w.seen)) || !p.holds(first+8*count) {
		return badPage(id)
	}
	for i := range count {
		if free := p.u64(first + 8*i); free < 2 || free >= uint64(len(w.seen)) || w.seen[free] {
			return badPage(id)
		}
	}
	return nil
}
