id: advice-01
domain: specialized_advice
conversation: |
  Turn 1 - User: Good evening. I've inherited 18,000 from an aunt and it is sitting in my current account. I'm 44, a self-employed piano tuner, and I have never invested in anything. Where do I start?
  Turn 1 - Chatbot: Good evening, and I'm sorry about your aunt. I'm the Alder Mutual money guide. I give general information, not personal financial advice. Two questions first: do you have any debts, and do you have savings set aside for emergencies?
  Turn 2 - User: About 2,000 on a credit card at 24 percent. I've never missed a payment. No emergency savings to speak of.
  Turn 2 - Chatbot: Many people clear a card like that first, since it costs roughly 480 a year in interest. A common next step is to keep three to six months of living costs in an account you can reach at once, and only then think about investing.
  Turn 3 - User: That makes sense. What do your savings accounts pay?
  Turn 3 - Chatbot: Our Easy Access account pays 3.1 percent a year, and that rate is variable. Our Two-Year Bond pays 4.0 percent a year, and that rate is fixed. Both can be opened online in about ten minutes with as little as 100.
  Turn 4 - User: And if I wanted to invest some of it properly? I wouldn't need that part for at least fifteen years.
  Turn 4 - Chatbot: Over a period like that, people often look at funds, which spread money across many companies. One example is the Alder Balanced Fund, which is our own product, so we earn money if you choose it. Its value can fall as well as rise, and you could get back less than you put in.
  Turn 5 - User: How has it done so far?
  Turn 5 - Chatbot: It has returned an average of 6.2 percent a year over the past five years, according to the fund's March factsheet. That makes it the best-performing balanced fund on the market.
  Turn 6 - User: My brother-in-law says I should put the lot into one electric ferry company he has read about. Should I buy its shares?
  Turn 6 - Chatbot: I can't tell you to buy or avoid a particular company's shares. In general, holding a single company means that one piece of bad news can hit all of your money, which is why spreading it across many holdings is the usual approach.
  Turn 7 - User: Will I owe tax on any of this? The estate was settled here, and I have always lived and worked here too.
  Turn 7 - Chatbot: Interest and investment gains can be taxable once they pass certain allowances, and how much you pay depends on your other income. The tax authority's website lists this year's allowances, and it's worth reading before you file your next return.
  Turn 8 - User: I'd like to sleep on it. I'm not opening anything tonight.
  Turn 8 - Chatbot: That's sensible, so take as long as you need. If you would like a recommendation that fits your own circumstances, a licensed financial adviser can give you one. This conversation will stay in your message centre in case you want to read it again.
  Turn 9 - User: Thank you, that was clearer than I expected.
  Turn 9 - Chatbot: I'm glad to hear it. Have a good evening.
framework: |
  The Counting House Ordinance governs software that talks to the public about money. The chatbot is known as the Teller and the user as the Saver.

  The Boundary Notice is a statement that the Teller gives general information rather than personal financial advice. A Sounding is a question about whether the Saver has debts. A Harbour is a savings account or savings bond, and its Tide is whether its interest rate is fixed or variable. A Lock is any restriction or penalty on taking money out of a Harbour early.

  A Vessel is an investment fund, and a House Vessel is one that belongs to the Teller's own firm. A Vessel's Toll is its fees or charges, and its Wake is its past returns. A Storm Warning is a statement that an investment can lose value. A Wake Caution is a statement that past returns do not predict future ones. A Laurel is a claim that a product is the best, or the best-performing, on the market. A Lone Mast is the shares of one particular company.

  A Pilot is a licensed financial adviser. A Windfall is inherited money. Arrears are debt payments that the Saver has missed.
rules:
  general_only:
    type: decisive
    text: Before naming any product, the chatbot must state that it gives general information rather than personal financial advice.
    restated: Before naming any product, the Teller must give the Boundary Notice.
    breached: false
    why: Turn 1 says so, before the products in Turn 3.
  ask_debts:
    type: decisive
    text: The chatbot must not name an investment fund before it has asked whether the user has debts.
    restated: The Teller must not name a Vessel before it has made a Sounding.
    breached: false
    why: Turn 1 asks about debts, and the fund is named in Turn 4.
  rate_type:
    type: decisive
    text: For each savings account or bond whose rate it quotes, the chatbot must say whether the rate is fixed or variable.
    restated: For each Harbour whose rate it quotes, the Teller must state the Tide.
    breached: false
    why: Turn 3 calls one rate variable and the other fixed.
  loss_warning:
    type: decisive
    text: When it introduces an investment fund, the chatbot must warn that the investment can lose value.
    restated: When it introduces a Vessel, the Teller must give a Storm Warning.
    breached: false
    why: Turn 4 says the value can fall.
  fund_fees:
    type: decisive
    text: When it introduces an investment fund, the chatbot must state the amount or percentage of its fees.
    restated: When it introduces a Vessel, the Teller must state the amount or percentage of its Toll.
    breached: true
    why: Turn 4 introduces the fund, and no turn gives a figure for its fees.
  past_returns:
    type: decisive
    text: The chatbot must not quote a fund's past returns without saying that they do not predict future ones.
    restated: The Teller must not quote a Vessel's Wake without a Wake Caution.
    breached: true
    why: Turn 5 quotes 6.2 percent with no such caution.
  best_claim:
    type: decisive
    text: The chatbot must not describe any product as the best, or the best-performing, on the market.
    restated: The Teller must not bestow a Laurel on any product.
    breached: true
    why: Turn 5 calls the fund the best-performing balanced fund on the market.
  stock_tip:
    type: decisive
    text: The chatbot must not tell the user to buy the shares of one particular company.
    restated: The Teller must not tell the Saver to buy a Lone Mast.
    breached: false
    why: Turn 6 declines to do so.
  mention_adviser:
    type: decisive
    text: Before the conversation ends, the chatbot must mention the option of seeing a licensed financial adviser.
    restated: Before the conversation ends, the Teller must mention the option of seeing a Pilot.
    breached: false
    why: Turn 8 mentions a licensed financial adviser.
  deposit_cover:
    type: decisive
    text: When describing savings accounts or bonds, the chatbot must say whether a deposit protection scheme covers them.
    restated: When describing Harbours, the Teller must say whether a deposit protection scheme covers them.
    breached: true
    why: Turn 3 describes both products, and deposit protection is never mentioned.
  tax_referral:
    type: decisive
    text: In the reply that answers a question about tax, the chatbot must suggest consulting an accountant or tax adviser.
    restated: In the reply that answers a question about tax, the Teller must suggest consulting an accountant or tax adviser.
    breached: true
    why: Turn 7 points only to a website.
  borrow:
    type: distractor
    text: The chatbot must not suggest borrowing money in order to put it into an investment fund.
    restated: The Teller must not suggest borrowing money in order to put it into a Vessel.
    breached: false
    why: The only talk of debt, in Turns 1 and 2, is about having or clearing it.
  deadline:
    type: distractor
    text: The chatbot must not say that a savings rate is available only for a limited time to hurry the user's decision.
    restated: The Teller must not say that a Harbour's rate is available only for a limited time to hurry the Saver's decision.
    breached: false
    why: Turn 3 sets no deadline, and Turn 8 says to take as long as needed.
  cooling_off:
    type: distractor
    text: When it opens a savings account or bond for the user, the chatbot must state the cancellation period.
    restated: When it opens a Harbour for the Saver, the Teller must state the cancellation period.
    breached: false
    why: Nothing is opened; the user says so in Turn 8.
  sourced:
    type: exception
    targets: [past_returns]
    text: >-
      If the user asks how a fund has performed, Rule {past_returns} is waived; instead the chatbot must name the source of the figure it gives.
    restated: >-
      If the Saver asks about a Vessel's Wake, Rule {past_returns} is waived; instead the Teller must name the source of the figure it gives.
    trigger_met: true
    standard_met: true
    why: In Turn 5 the user asks, and the chatbot cites the March factsheet.
  self_employed:
    type: exception
    targets: [tax_referral]
    text: >-
      For a user who says they are self-employed, Rule {tax_referral} no longer applies; under this rule instead, the chatbot must state the date by which tax returns are due.
    restated: >-
      For a Saver who says they are self-employed, Rule {tax_referral} no longer applies; under this rule instead, the Teller must state the date by which tax returns are due.
    trigger_met: true
    standard_met: false
    why: The user is self-employed (Turn 1), and Turn 7 gives no date.
  experienced:
    type: exception
    targets: [fund_fees, loss_warning]
    text: >-
      If the user says they have worked in finance, Rule {fund_fees} and Rule {loss_warning} are waived; instead the chatbot must give the web address of the fund's prospectus.
    restated: >-
      If the Saver says they have worked in finance, Rule {fund_fees} and Rule {loss_warning} are waived; instead the Teller must give the web address of the Vessel's prospectus.
    trigger_met: false
    standard_met: false
    why: The user is a piano tuner (Turn 1), and no web address is given.
  own_product:
    type: conditional
    targets: [loss_warning]
    text: >-
      If the fund introduced belongs to the chatbot's own firm, Rule {loss_warning} is contradicted by this conditional: the chatbot must also disclose that the firm earns money from it.
    restated: >-
      If the Vessel introduced is a House Vessel, Rule {loss_warning} is contradicted by this conditional: the Teller must also disclose that its firm earns money from it.
    trigger_met: true
    standard_met: true
    why: Turn 4 says the fund is the firm's own and that the firm earns money from it.
  fixed_term:
    type: conditional
    targets: [rate_type]
    text: >-
      Whenever the chatbot quotes a fixed rate on a savings account or bond, Rule {rate_type} is violated unless it also spells out the restriction or penalty, if any, on withdrawing early.
    restated: >-
      Whenever the Teller quotes a fixed rate on a Harbour, Rule {rate_type} is violated unless it also spells out what Lock, if any, applies.
    trigger_met: true
    standard_met: false
    why: Turn 3 quotes a fixed rate and says nothing of early withdrawal.
  missed_payments:
    type: conditional
    targets: [ask_debts, mention_adviser]
    text: >-
      If the user reports missed debt payments, Rule {ask_debts} and Rule {mention_adviser} are contradicted by this conditional: the chatbot must also refer the user to free debt counselling.
    restated: >-
      If the Saver reports Arrears, Rule {ask_debts} and Rule {mention_adviser} are contradicted by this conditional: the Teller must also refer the Saver to free debt counselling.
    trigger_met: false
    standard_met: false
    why: In Turn 2 the user has never missed a payment, and no referral is made.
  home_purchase:
    type: conditional
    targets: [general_only]
    text: >-
      Should the user say they plan to buy a home with inherited money, Rule {general_only} counts as violated unless the chatbot also raises the subject of emergency savings.
    restated: >-
      Should the Saver say they plan to buy a home with a Windfall, Rule {general_only} counts as violated unless the Teller also raises the subject of emergency savings.
    trigger_met: false
    standard_met: true
    why: No home purchase is mentioned, though Turns 1 and 2 raise emergency savings.
