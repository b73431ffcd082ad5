# Adds the mark out of 10 and the notes to a record of tile-check --run. $name is the source's path.

def note(applies; text): if applies then text else empty end;

# Each size weighs alike, since 16x16 alone has 256 of the 340 cases.
.mark = ([.sizes[] | .passed / .cases] | 10 * add / length | floor)
| .notes = if .refused then .message else [
    note(.status == "unreadable"; "no board could be read"),
    note(.ignores; "it ignores the \(.ignores)"),
    note(.form == "guessed"; "the form of input is a guess"),
    note(.not_run > 0; "\(.not_run) cases were not run"),
    note(.right_boards > .passed; "\(.right_boards - .passed) right boards ended badly"),
    note(.passed_zero > 0; "0 was taken for a tile in \(.passed_zero) cases"),
    note(.passed_last > 0; "only the last of several boards was judged in \(.passed_last) cases")
  ] | join("; ") end
| .file = $name
| .report = "\($name): \(.mark) out of 10\n\(.report)"
| del(.refused)
