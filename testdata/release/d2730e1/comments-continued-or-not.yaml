A:
  名: a  # one,
           # in another column
  Long: b  # two,
           # three,
           # four
  # about C
  C: c
  D: 'd'  # kept # cfnfmt: ignore
          # with it
