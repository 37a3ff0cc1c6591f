# Names for rolled characters. They read the same in both languages.
[
  Ada Quirós, Bastián Oke, Cira Volkov, Darío Nakamura, Elke Montoya, Fermín Zhou, Greta Saldaña, Hugo Adeyemi,
  Irune Park, Jonás Ferro, Kira Belmonte, Lope Singh, Maia Kowal, Nilo Arrieta, Olalla Tanaka, Pau Mbeki,
  Queralt Ivanova, Roque Lindqvist, Saskia Prado, Telmo Haddad, Uxía Novak, Vidal Okoro, Wanda Cifuentes, Xoel Rahman,
  Yara Esquivel, Zenón Kim, Alba Petrov, Ciro Mwangi, Dunia Holm, Eloy Sato, Frida Barrantes, Gael Osei,
  Hebe Marchetti, Iván Quispe, Jara Lund, Leire Chandra, Milo Zubiri, Noa Dragan, Otto Mamani, Vera Solano,
]
