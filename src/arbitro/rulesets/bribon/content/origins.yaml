# A new character takes one row from each list, and three of `gear`.
names: [Aldonza, Beltrán, Brianda, Casilda, Diego, Elvira, Fadrique, Gracia, Guzmán, Jimena, Lázaro, Leonor, Lope,
        Marina, Mencía, Nuño, Oria, Pelayo, Quiteria, Ramiro, Sancha, Suero, Teresa, Tristán, Urraca, Vela, Violante,
        Yago, Zoila, Zoilo]
bynames: [Malasombra, Sietevidas, Rompesquinas, Pocapena, Trotacaminos, Mediacapa, Sinblanca, Cortabolsas, Matacandil,
          Tragaleguas, Buenamaña, Pisaverde, Saltatapias, Cuatrodedos, Malapata, Rascacuevas, del Pozo, de la Horca,
          del Páramo, de Nadie]
pasts:
  - {es: Cavaba tumbas y a veces las abría., en: "Dug graves, and sometimes opened them."}
  - {es: Desertó la víspera de una victoria., en: Deserted on the eve of a victory.}
  - {es: Vendía reliquias de hueso de pollo., en: Sold relics made of chicken bone.}
  - {es: Cazaba ratas a tanto la cola., en: Caught rats at so much a tail.}
  - {es: Perdió un molino a los dados., en: Lost a mill at dice.}
  - {es: Pasaba sal de contrabando., en: Smuggled salt.}
  - {es: Huyó de un convento con los candelabros., en: Fled a convent with the candlesticks.}
  - {es: Sacaba muelas en las ferias., en: Pulled teeth at fairs.}
  - {es: Remó seis años en galeras., en: Rowed six years in the galleys.}
  - {es: Guardaba cabras hasta que llegó el lobo., en: Kept goats until the wolf came.}
  - {es: Copiaba libros y también firmas., en: "Copied books, and signatures too."}
  - {es: Probaba la comida de un duque muy odiado., en: Tasted the food of a much-hated duke.}
weapons: [dagger, cudgel, sickle, sword, axe, mace, spear, greatsword, maul, halberd, sling, bow, crossbow]
gear: [torches, lantern, candles, waterskin, chalk, spikes, grease, caltrops, tinderbox, salve, rope, grapnel, crowbar,
       tongs, lockpicks, shovel, mirror, net, sack, bell]
