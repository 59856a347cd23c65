# A clue takes the first shape that has a phrasing for it, so the particular ones come first.
# `items` has a letter for each item that the clue names, and `alike` the letters that must be of one category.
# A suspect has no predicate ({a.does}) and only a suspect has {a.name}, which turns each sentence the natural way round.
shapes:
  - op: is
    items: ab
    say:
      - "{a} {b.does}"
      - "{a.whoever} {b.does}"
      - "it was {a.name} who {b.does}"
      - "the one who {b.does} was {a.name}"
  - op: is
    items: ab
    say: ["{a} and {b} are the same person"]

  - op: not
    items: ab
    say:
      - "{a} {b.doesNot}"
      - "{a.whoever} {b.doesNot}"
      - "it was not {a.name} who {b.does}"
      - "{b.whoever}, it was not {a.name}"
      - "{a} is not the one who {b.does}"
  - op: not
    items: ab
    say: ["{a} and {b} are two different people"]

  - op: attrEq
    items: ab
    say: ["{a} and {b} {same}", "{a} {sameAs} {b}"]
  - op: attrNe
    items: ab
    say: ["{a} and {b} {differ}", "{a} {differsFrom} {b}"]
  - op: has
    items: a
    say: ["{a} {has}", "{a.whoever} {has}"]

  - op: before
    items: ab
    say:
      - "{a} {verb} at some time before {b}"
      - "{b} {verb} at some time after {a}"
      - "{a.whoever} {verb} at some time before {b}"
  - op: offset
    items: ab
    say:
      - "{a} {verb} exactly {gap} before {b}"
      - "{b} {verb} exactly {gap} after {a}"
      - "{b} {verb} exactly {gap} later than {a}"
  - op: apart
    items: ab
    say:
      - "{a} and {b} {verb} exactly {gap} apart, in one order or the other"
      - "{a} {verb} either exactly {gap} before or exactly {gap} after {b}"

  # An author's ordered category that is no time has a {scale}, such as "age", in place of a {verb}.
  - op: before
    items: ab
    say: ["{a} had a lower {scale} than {b}", "{b} had a higher {scale} than {a}"]
  - op: offset
    items: ab
    say:
      - "the {scale} of {b} was exactly {amount} more than that of {a}"
      - "the {scale} of {a} was exactly {amount} less than that of {b}"
  - op: apart
    items: ab
    say: ["the {scale} of {a} differed from that of {b} by exactly {amount}, one way or the other"]

  - op: distinct
    items: abc
    say:
      - "{a}, {b} and {c} are three different people"
      - "these are three different people: {a}, {b} and {c}"
  - op: distinct
    say: ["these are all different people: {items}"]

  - op: pairs
    items: abcd
    say:
      - "of {a} and {b}, one {c.does} and the other {d.does}"
      - "one of {a.name} and {b.name} {c.does}, and the other {d.does}"
      - "{a} and {b} are two different people: one {c.does}, and the other {d.does}"
  - op: pairs
    items: abcd
    say: ["{a} and {b} are two different people, who are {c} and {d} in one order or the other"]

  # A bare "either ... or" is kept for two things that can't both be true.
  - op: either
    items: abac
    alike: bc
    say: ["{a} {b.verb} either {b.rest} or {c.rest}", "{a.whoever} {b.verb} either {b.rest} or {c.rest}"]
  - op: either
    items: abac
    alike: bc
    say: ["{a} either {b.does} or {c.does}", "{a.whoever} either {b.does} or {c.does}"]
  - op: either
    items: abcb
    alike: ac
    say:
      - "either {a} or {c} {b.does}"
      - "it was either {a} or {c} who {b.does}"
      - "{b.whoever} was either {a} or {c}"
  - op: either
    items: abac
    say:
      - "{a} {b.does} or {c.does}, or both"
      - "{a.whoever} {b.does} or {c.does}, or both"
  - op: either
    items: abcb
    say: ["at least one of {a} and {c}, who may or may not be the same person, {b.does}"]
  - op: either
    items: abcd
    say:
      - "{a} {b.holds}, or {c} {d.holds}, or both"
      - "at least one of two things is true: {a} {b.holds}, or {c} {d.holds}"
  - op: either
    say: ["at least one of these is true: {parts}"]

  - op: exactlyOne
    items: abac
    alike: bc
    say: ["{a} {b.verb} {b.rest} or {c.rest}, but not both"]
  - op: exactlyOne
    items: abcb
    alike: ac
    say:
      - "exactly one of {a.name} and {c.name} {b.does}"
      - "{a} or {c} {b.does}, but not both"
  - op: exactlyOne
    items: abac
    say: ["{a} {b.does} or {c.does}, but not both", "{a.whoever} {b.does} or {c.does}, but not both"]
  - op: exactlyOne
    items: abcb
    say: ["{a} or {c} {b.does}, but not both"]
  - op: exactlyOne
    items: abcd
    say:
      - "{a} {b.holds}, or {c} {d.holds}, but not both"
      - "exactly one of two things is true: {a} {b.holds}, or {c} {d.holds}"
  - op: exactlyOne
    say: ["exactly one of these is true: {parts}"]

  - op: all
    items: abac
    say: ["{a} {b.does} and also {c.does}", "{a} {b.does} but {c.doesNot}", "{a} {b.doesNot} but {c.does}"]
  - op: all
    items: abcd
    say:
      - "{a} {b.holds}, and {c} {d.holds}"
      - "two things are certain: {a} {b.holds}, and {c} {d.holds}"
  - op: all
    say: ["all of these are true: {parts}"]

  - op: none
    items: abac
    alike: bc
    say: ["{a} {b.verb} neither {b.rest} nor {c.rest}", "{a.whoever} {b.verb} neither {b.rest} nor {c.rest}"]
  - op: none
    items: abcb
    alike: ac
    say: ["neither {a} nor {c} {b.does}", "it was neither {a} nor {c} who {b.does}"]
  - op: none
    items: abac
    say: ["{a} neither {b.does} nor {c.does}", "{a.whoever} neither {b.does} nor {c.does}"]
  - op: none
    items: abcb
    say: ["neither {a} nor {c}, who may or may not be the same person, {b.does}"]
  - op: none
    items: abcd
    say:
      - "it is not true that {a} {b.does}, nor that {c} {d.does}"
      - "it is false that {a} {b.does}, and false that {c} {d.does}"
  - op: none
    say: ["none of these is true: {parts}"]

  - op: ifThen
    items: abcd
    say:
      - "if {a} {b.holds}, then {c} {d.holds}"
      - "if it was {a.name} who {b.does}, then {c} {d.holds}"
      - "if {a} {b.holds}, it follows that {c} {d.holds}"
  - op: ifThen
    say: ["if {if}, then {then}"]

# `when` is a regular expression over the clues' sentences. The word "suspect" stands for the theme's own.
glossary:
  - term: swears
    when: swears
    meaning: >-
      Marks a sworn statement, the only kind of clue that can be false. The words in quotation marks are false if the
      speaker is the killer, and true if not. In them "I" is the speaker, who may also be the person
      that a description fits.
  - term: the suspect ...
    when: the suspect
    meaning: >-
      The one suspect who fits. It may be any of them, even the file's author or someone else whom the same sentence
      mentions, unless the sentence rules that out.
  - term: whoever ...
    when: whoever
    meaning: >-
      The one suspect who fits. It may be someone already named, or the file's author, unless the sentence rules that out.
  - term: either ... or
    when: either
    meaning: One of the two is true. You are not told which.
  - term: or both
    when: or both
    meaning: One of the two things is true, and the other may be true as well.
  - term: at least one
    when: at least one
    meaning: One of the things listed is true, and more than one may be.
  - term: but not both
    when: but not both
    meaning: One of the two things is true and the other is false.
  - term: exactly one of
    when: exactly one of
    meaning: One and no more. You are not told which.
  - term: neither ... nor
    when: neither
    meaning: Both things are false.
  - term: if ...
    when: if
    meaning: >-
      When the first part is true, so is the second; so when the second is false, so is the first. When the first
      part is false, the clue tells you nothing about the second.
  - term: at some time before
    when: at some time before
    meaning: Earlier by any amount, and not necessarily just before.
  - term: at some time after
    when: at some time after
    meaning: Later by any amount, and not necessarily just after.
  - term: exactly ... before, after
    when: exactly \w+ \w+ (before|after|later)
    meaning: By just that much, no more and no less.
  - term: exactly ... apart
    when: apart
    meaning: By just that much. You are not told who was first.
  - term: lower, higher
    when: had a (lower|higher)
    meaning: By any amount, going by the numbers in the list.
  - term: exactly ... more, less
    when: exactly \d+ (more|less) than
    meaning: By just that much, going by the numbers in the list.
  - term: differed ... by exactly
    when: differed from that of
    meaning: By just that much, going by the numbers in the list. You are not told whose is higher.
  - term: different people
    when: different people
    meaning: No two of those mentioned are the same suspect.
  - term: one ... and the other
    when: and the other
    meaning: They are two different people, and each fits one of the two descriptions. You are not told which fits which.
  - term: ( ... )
    when: '(true:|people:|if) \(\w+'
    meaning: Each pair of brackets holds one whole claim or one person. Read the innermost first.
