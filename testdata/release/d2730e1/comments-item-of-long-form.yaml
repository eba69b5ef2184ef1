Queue:
  Name:
    Fn::Join:
    - "-"
    # - - "old"
    #   - "older"
  # about the next key
  Other: a
