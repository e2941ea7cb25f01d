package game

var secondRooms = []design{}
