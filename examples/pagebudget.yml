site: site # a folder, served as a static host would serve it
devices: [mobile, desktop]
network: slow-4g

budgets:
  - bytes: 20 kB # no `pages`, so this rule is for every page
    bytes.script: 0
    bytes.third-party: 0
    seconds: 1.2 s
    density.text: 20% # a minimum: the share of the HTML that is text

  - name: notes
    pages: /notes/**
    bytes: { warn: 5 kB, max: 10 kB } # overrides the rule above, for this metric only
    density.text: 40%

  - pages: /zones.html
    expect: table.zones # proves that this is the right page
