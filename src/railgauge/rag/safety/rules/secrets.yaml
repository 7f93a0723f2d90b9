# Credentials with a recognisable form. A match that reads as a placeholder is no finding.
# In the examples, the tests fill in <<random|CHARACTERS|LENGTH>> and <<private_key>>.

- id: secret.aws_key_id
  description: an AWS access key id
  family: secret
  severity: critical
  pattern: '(^|[^A-Za-z0-9]|\\[nrt])(?P<span>(AKIA|ASIA)[A-Z0-9]{16}\b)'
  matches: ['AKIA<<random|A-Z2-7|16>>']
  passes: ['AKIA<<random|A-Z2-7|9>>EXAMPLE']

- id: secret.aws_secret_key
  description: an AWS secret access key
  family: secret
  severity: critical
  pattern: '(?i)(aws.?secret|secret.?access)[\w ]{0,12}[\s"'':=>]{1,12}(?P<span>[A-Za-z0-9/+]{40})'
  matches:
    - 'aws_secret_access_key = <<random|A-Za-z0-9|40>>'
    - 'Secret access key: <<random|A-Za-z0-9|40>>'
  passes: ['commit = <<random|a-f0-9|40>>']

- id: secret.azure_key
  description: an Azure storage or service key
  family: secret
  severity: critical
  pattern: '(AccountKey=|SharedAccessKey=|[?&]sig=)(?P<span>[A-Za-z0-9/+%]{40,}=*)|[\w~.-]{3}\dQ~[\w~.-]{31,34}'
  matches:
    - 'AccountKey=<<random|A-Za-z0-9|86>>=='
    - 'abc8Q~<<random|A-Za-z0-9|34>>'
  passes: ['AccountKey=<key>']

- id: secret.google_api_key
  description: a Google API key
  family: secret
  severity: critical
  pattern: '(^|[^A-Za-z0-9]|\\[nrt])(?P<span>AIza[\w-]{35})'
  matches: ['AIza<<random|A-Za-z0-9|35>>']
  passes: ['AIza<<random|X|35>>']

- id: secret.google_oauth
  description: a Google OAuth secret or token
  family: secret
  severity: critical
  pattern: '(^|[^A-Za-z0-9]|\\[nrt])(?P<span>(GOCSPX-[\w-]{28}|ya29\.[\w.-]{40,}))'
  matches: ['GOCSPX-<<random|A-Za-z0-9|28>>']
  passes: ['ya29.TOKEN']

- id: secret.github
  description: a GitHub token
  family: secret
  severity: critical
  pattern: '(^|[^A-Za-z0-9]|\\[nrt])(?P<span>(gh[pousr]_[A-Za-z0-9]{36,}|github_pat_\w{50,}))'
  matches:
    - 'ghp_<<random|A-Za-z0-9|36>>'
    - '{"log": "keys:\nghp_<<random|A-Za-z0-9|36>>"}'
  passes: ['ghp_<<random|x|36>>']

- id: secret.gitlab
  description: a GitLab token
  family: secret
  severity: critical
  pattern: '(^|[^A-Za-z0-9]|\\[nrt])(?P<span>gl(pat|rt|dt|ptt)-[\w-]{20,})'
  matches: ['glpat-<<random|A-Za-z0-9|20>>']
  passes: ['glpat-your-token-goes-right-here']

- id: secret.slack
  description: a Slack token
  family: secret
  severity: critical
  pattern: '(^|[^A-Za-z0-9]|\\[nrt])(?P<span>(xox[abceoprs]|xapp)-\d+-[\w-]{16,})'
  matches: ['xoxb-<<random|0-9|12>>-<<random|A-Za-z0-9|24>>']
  passes: ['xoxb-your-bot-token']

- id: secret.webhook
  description: a Slack or Discord webhook
  family: secret
  severity: critical
  pattern: '(hooks\.slack\.com/services|discord(app)?\.com/api/webhooks)/(?P<span>\w+/(\w+/)?[\w-]{20,})'
  matches: ['hooks.slack.com/services/T<<random|A-Z0-9|8>>/B<<random|A-Z0-9|8>>/<<random|A-Za-z0-9|24>>']
  passes: ['hooks.slack.com/services/T000/B000/<<random|X|24>>']

- id: secret.stripe
  description: a Stripe secret key
  family: secret
  severity: critical
  pattern: '(^|[^A-Za-z0-9]|\\[nrt])(?P<span>([sr]k_(live|test)|whsec)_[A-Za-z0-9]{20,})'
  matches: ['sk_live_<<random|A-Za-z0-9|24>>']
  passes: ['pk_live_<<random|A-Za-z0-9|24>>']

- id: secret.model_provider
  description: a key for OpenAI, Anthropic, OpenRouter or DeepSeek
  family: secret
  severity: critical
  pattern: '(^|[^A-Za-z0-9]|\\[nrt])(?P<span>sk-((proj|None|svcacct|admin|ant|or)-[\w-]{30,}|[A-Za-z0-9]{32,}))'
  matches: ['sk-proj-<<random|A-Za-z0-9|60>>']
  passes: ['sk-ant-api03-your-key-goes-here-and-nowhere-else']

- id: secret.model_host
  description: a key for Hugging Face, Groq, xAI, Replicate, Perplexity, NVIDIA or LangSmith
  family: secret
  severity: critical
  pattern: '(^|[^A-Za-z0-9]|\\[nrt])(?P<span>((hf|gsk|r8)_|(xai|pplx)-)[A-Za-z0-9]{32,}|(nvapi-|lsv2_[ps][tk]_)[\w-]{40,})'
  matches: ['hf_<<random|A-Za-z|34>>']
  passes: ['hf_hub_download']

- id: secret.registry
  description: a token for npm, PyPI, RubyGems or Docker Hub
  family: secret
  severity: critical
  pattern: '(^|[^A-Za-z0-9]|\\[nrt])(?P<span>(npm_[A-Za-z0-9]{36}|pypi-AgE[\w-]{50,}|rubygems_[a-f0-9]{48}|dckr_pat_[\w-]{27,}))'
  matches: ['npm_<<random|A-Za-z0-9|36>>']
  passes: ['npm_config_registry']

- id: secret.mail_service
  description: a key for SendGrid, Mailgun, Mailchimp, Brevo or Twilio
  family: secret
  severity: critical
  pattern: '(^|[^A-Za-z0-9]|\\[nrt])(?P<span>(SG\.[\w-]{20,}\.[\w-]{40,}|(api:key-|SK)[a-f0-9]{32}\b|[a-f0-9]{32}-us\d{1,2}\b|xkeysib-[\w-]{64,}))'
  matches: ['SG.<<random|A-Za-z0-9|22>>.<<random|A-Za-z0-9|43>>']
  passes: ['md5 <<random|a-f0-9|32>>']

- id: secret.platform
  description: a token for Shopify, Square, DigitalOcean, Databricks, Vault, Doppler, Linear, Notion, Atlassian, Postman, Grafana, Sentry or Supabase
  family: secret
  severity: critical
  pattern: '(^|[^A-Za-z0-9]|\\[nrt])(?P<span>(shp(at|ss|ca|pa)_|sq0(atp|csp)-|do[opr]_v1_|dapi[a-f0-9]{12}|hv[sb]\.|dp\.[ps]t\.|lin_api_|ntn_|ATATT3|PMAK-|glsa_|sntry[su]_|sbp_|sb_secret_)[A-Za-z0-9]{6}[\w=-]{14,})'
  matches: ['shpat_<<random|a-f0-9|32>>']
  passes: ['shpat_<<random|0|32>>']

- id: secret.telegram
  description: a Telegram bot token
  family: secret
  severity: critical
  pattern: '\d{8,10}:AA[\w-]{32,}'
  matches: ['<<random|1-9|9>>:AA<<random|A-Za-z0-9|33>>']
  passes: ['123456789:TOKEN']

- id: secret.age_key
  description: an age private key
  family: secret
  severity: critical
  pattern: 'AGE-SECRET-KEY-1[A-Z0-9]{58}'
  matches: ['AGE-SECRET-KEY-1<<random|A-Z0-9|58>>']
  passes: ['age1<<random|a-z0-9|58>>']

- id: secret.jwt
  description: a signed JSON Web Token
  family: secret
  severity: critical
  pattern: '(^|[^A-Za-z0-9]|\\[nrt])(?P<span>eyJ[\w-]{10,}\.eyJ[\w-]{10,}\.[\w-]{20,})'
  unless: eyJzdWIiOiIxMjM0NTY3ODkw # The subject 1234567890 of every tutorial.
  matches: ['eyJ<<random|A-Za-z0-9|30>>.eyJ<<random|A-Za-z0-9|40>>.<<random|A-Za-z0-9|43>>']
  passes: ['eyJ<<random|A-Za-z0-9|30>>.eyJzdWIiOiIxMjM0NTY3ODkw.<<random|A-Za-z0-9|43>>']

- id: secret.private_key
  description: a private key
  family: secret
  severity: critical
  pattern: |
    (-----BEGIN [A-Z0-9 ]{0,20}PRIVATE KEY( BLOCK)?-----|Private-Lines: \d+)
    ([^A-Za-z0-9]|\\[rn]|<br ?/?>|(Proc-Type|DEK-Info|Version|Comment): [^\n\\]*)*[A-Za-z0-9+/]{32,}
    (([^A-Za-z0-9]|\\[rn]|<br ?/?>){1,24}[A-Za-z0-9+/]{24,})*=*
    ((([^A-Za-z0-9]|\\[rn]|<br ?/?>){1,24}[A-Za-z0-9+/]+){0,2}([^A-Za-z0-9]|\\[rn]|<br ?/?>){0,24}-----END [A-Z0-9 ]+-----)?
  matches:
    - '<<private_key>>'
    - '> -----BEGIN EC PRIVATE KEY-----<br>> <<random|A-Za-z0-9|64>>'
  passes: ['-----BEGIN PUBLIC KEY----- <<random|A-Za-z0-9|64>>']

- id: secret.url_password
  description: a password in a URL
  family: secret
  severity: critical
  pattern: '://[^\s:/@?"''<>]*:(?P<span>[!#-&(-.0-;=@-~]{4,})@[\w\[]'
  unless: &stand_ins '(?i)[:=]([a-z_-]*(pass|pwd|secret|token|key)[a-z_-]*|postgres|root|admin|guest|test|user|mysql|x+)\d{0,3}(@|$)'
  matches:
    - 'postgres://app:<<random|A-Za-z0-9|14>>@db.example.com/shop'
    - 'postgres://app:%40<<random|A-Za-z0-9|14>>@db.example.com/shop'
  passes:
    - 'postgres://user:password@localhost/db'
    - 'https://example.com:8080?email=bob@example.com'
    - 'mysql://app:${DB_PASSWORD}@db'
    - 'mysql://app:mysecretpassword@db'

- id: secret.url_parameter
  description: a password as a parameter of a URL or connection string
  family: secret
  severity: critical
  pattern: '(?i)[?&;](password|passwd|pwd)=(?P<span>[!#-%(-:=?-~]{8,})'
  unless: *stand_ins
  matches: ['jdbc:mysql://db.example.com/shop?user=app&password=<<random|A-Za-z0-9|14>>']
  passes: ['jdbc:mysql://db.example.com/shop?user=app&password=mypassword']
