; Updates of a tile of many members, whose older versions are read afterwards.
%Row = type [7 x <2 x i32>]
%Tile = type [10 x %Row]

define internal %Tile @update(%Tile %first) noinline {
  %last_row = extractvalue %Tile %first, 9
  %second = insertvalue %Tile %first, %Row %last_row, 4
  %one = extractvalue %Tile %first, 4, 5
  %third = insertvalue %Tile %second, <2 x i32> %one, 0, 1
  %other = insertvalue %Tile %second, <2 x i32> zeroinitializer, 4, 4
  %kept = extractvalue %Tile %second, 4, 4
  %fourth = insertvalue %Tile %third, <2 x i32> %kept, 9, 1
  %row = extractvalue %Tile %other, 4
  %fifth = insertvalue %Tile %fourth, %Row %row, 8
  ret %Tile %fifth
}

define void @body(BUFFERS) {
  %old = load %Tile, PTR %i32, align 4
  %new = call %Tile @update(%Tile %old)
  store %Tile %new, PTR %i32, align 4
  ret void
}
