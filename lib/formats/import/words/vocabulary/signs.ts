/** Words that tell what was booked. They are matched as the labels are. */
export const KIND_WORDS = {
  Flight: `flight, flights, airline, airlines, airways, boarding pass, aircraft, fly, flying, cabin bag, checked bag, flug, flüge, hinflug, rückflug, abflug, flugnummer, flugnr, bordkarte, fluggast,
    vol, vols, carte d'embarquement, vuelo, vuelos, tarjeta de embarque, volo, voli, voo, voos, vlucht, vluchten, vluchtnummer, heenvlucht, flyg, flyreise, flyvning, wylot, odlet, uçuş, 便名, 航班,
    airfare, airbus, boeing, nonstop, bag drop, carry on, hand luggage, companhia aérea, aerolínea, compagnie aérienne, fluggesellschaft, lento, рейс,
    penerbangan, 항공편, 搭乗`,
  Train: `train, trains, rail, railway, railways, railcard, carriage, sleeper train, couchette, platform, zug, zugfahrt, züge, bahn, gleis, fahrkarte, hbf, zugbindung, liegewagen, tgv, intercités,
    tren, andén, treno, carrozza, binario, frecciarossa, regionale, comboio, carruagem, trem, trein, spoor, rijtuig, tåg, tog, vagn, vogn, pociąg, vlak, juna, intercity, eurostar, amtrak, shinkansen, nightjet, railjet, 列車, 新幹線,
    quiet coach, off peak, advance single, sparpreis, sparbillett, bahncard, gl, umsteigen, voie, ferroviaria, ferrocarril, renfe, trenitalia, sncf,
    centraal, vlakem, jízdenka, pkp, wagon, vonat, поезд, kereta, 열차, 高铁, 车次,
    gare, voiture, vaunu, vagón, vagão, vagone, sleeping car, roomette, dining car`,
  Bus: `bus, buses, coach station, coach ticket, coach journey, coach service, by coach, your coach, coaches, fernbus, zob, busfahrt, autocar, gare routière, autobús, autobuses, dársena, pullman, autostazione,
    autocarro, ônibus, rodoviária, buss, flixbus, megabus,
    coach, coach terminal, coachlines, motorcoach, minibus, minivan, ómnibus, micro, semicama, viação, leito, autobus, autobusu, autokar, otobüs, bussi,
    haltestelle, touringcar, greyhound, автобус, バス,
    shuttle, shuttle bus`,
  Ferry: `ferry, ferries, sailing, crossing, vessel, ship, foot passenger, foot passengers, deck, catamaran, fähre, überfahrt, schiff, traversée, navire, buque, barco, travesía, traghetto, nave, aliscafo, navio,
    veerboot, overtocht, schip, färja, ferge, færge, prom,
    seaways, sails, sail, hydrofoil, fast boat, speedboat, m s, m v, mv, m n, ferri, naviera, traghetti, traversata, fähren, fährticket, balsa,
    sneldienst, veerdienst, afvaart, lautta, laiva, trajekt, feribot, πλοίο, フェリー,
    fartyg, hytt, däck, lugar på dekk, hytti, camarote, kabine, embarcación, imbarcazione, embarcação, boat ticket`,
  stay: `hotel, hostel, stay, staying, night, nights, room, rooms, check out, checkout, accommodation, apartment, apartments, guesthouse, guest house, b b, resort, inn, lodge, cottage, villa, host, property, dorm, campsite, ryokan, riad, lodging, airbnb,
    aufenthalt, unterkunft, zimmer, doppelzimmer, einzelzimmer, nacht, nächte, übernachtung, übernachtungen, anreise, abreise, ferienwohnung, pension, gasthof, séjour, chambre, nuit, nuits, hébergement, logement, gîte,
    estancia, habitación, noche, noches, alojamiento, apartamento, hostal, soggiorno, camera, notte, notti, albergo, appartamento, agriturismo, estadia, quarto, noite, noites, diárias, pousada, alojamento,
    accommodatie, vakantiehuis, verblijf, kamer, nachten, overnachting, appartement, hotell, rum, rom, netter, nätter, nocleg, pokój, 宿泊, チェックアウト,
    camping, campground, camp, tent, pitch, glamping, chalet, bungalow, suite, motel, homestay, full board, half board, bed, beds, emplacement,
    stellplatz, wohnung, hütte, halbpension, hospedagem, hospedaje, estúdio, værelse, nætter, natt, overnatting, huone, yötä, pokoj, noci, ubytování,
    penzion, noclegi, oda, gece, konaklama, δωμάτιο, διανυκτερεύσεις, ξενοδοχείο, отель, szoba, 宿泊施設, 酒店, 숙소,
    vakantiepark, huisje, ferienhaus, matratzenlager`,
  car: `car hire, car rental, hire car, rental car, rent a car, rental, or similar, drop off, mileage, fuel policy, driving licence, driver's license, campervan, mietwagen, autovermietung, anmietung, rückgabe, oder ähnlich,
    location de voiture, voiture de location, ou similaire, restitution, alquiler de coche, coche de alquiler, o similar, devolución, noleggio, autonoleggio, o simile, riconsegna, aluguer, aluguel, ou similar, devolução,
    huurauto, autohuur, autoverhuur, of vergelijkbaar, leiebil, hyrbil,
    vehicle hire, van hire, motorhome, camper, rv, hire, hire starts, unlimited miles, main driver, suv, damage waiver, wohnmobil, mietfahrzeug,
    fahrzeuggruppe, freikilometer, kilométrage, kilometraje, chilometraggio, quilometragem, locadora, locação, alquiler, billeje, biluthyrning, wynajem,
    レンタカー,
    the car, your car, miles included, km included`,
  parking: `parking, car park, parkplatz, parkhaus, aparcamiento, parcheggio, estacionamento, parkeren,
    your parking, airport parking, parking booking, parking space, long stay, short stay`,
  meal: `table, restaurant, dinner, lunch, brunch, supper, party of, party size, diners, dining, covers, tasting menu, dietary, allergies, bistro, brasserie, afternoon tea, omakase, tisch, tischreservierung, abendessen,
    couverts, dîner, déjeuner, mesa, restaurante, comensales, cena, almuerzo, tavolo, ristorante, trattoria, osteria, coperti, pranzo, jantar, almoço, tafel, diner, bord, stolik,
    table for, set menu, menu, chef, sitting, seating, reservation for two, speisekarte, menü, wirtshaus, gasthaus, menú, terraza, restaurang, middag, bordet, pöytä, ravintola, restauracja, stůl, restaurace, masa, restoran, τραπέζι, ресторан, レストラン,
    sushi, izakaya, tasca, taverna, taberna, steakhouse, pizzeria, grill, bouchon, roast, course, cuisine, cozinha, cocina, cucina,
    lunch booking, dinner booking, lunch reservation, dinner reservation, for dinner, for lunch,
    bord for,
    reservering bij,
    lokantası, lokanta, kişi sayısı, 店名, 来店日時, コース, 식당, 餐厅`,
  visit: `tickets, event, concert, show, tour, museum, admission, entry, venue, doors, theatre, theater, opera, gallery, exhibition, festival, stadium, arena, match, kick off, guide, guided, meeting point, visit, performance, activity, experience, workshop, conference, cinema, stalls, row,
    eintritt, eintrittskarte, eintrittskarten, konzert, veranstaltung, vorstellung, einlass, führung, ausstellung, oper, reihe, besuch, spectacle, musée, visite, exposition, séance, événement,
    entradas, concierto, museo, visita, espectáculo, teatro, evento, ingresso, concerto, spettacolo, mostra, museu, ingressos, espetáculo, voorstelling, bezoek, toegang, rondleiding, evenement, tentoonstelling,
    day trip, day tour, excursion, cooking class, masterclass, lesson, walk, walking tour, hike, trek, safari, snorkel, snorkelling, snorkeling, dive,
    kayak, rafting, whale watching, cruise, balloon, balloon flight, helicopter flight, scenic flight, expedition, tasting, spa, massage, thermal,
    entrance, skip the line, day pass, participants, turnstiles, fixture, auditorium, intermission, gig, comedy, musical, zoo, aquarium, theme park,
    castle, ausflug, stadtführung, teilnehmer, schloss, château, billetterie, atelier, excursión, escursione, biglietteria, galleria, passeio, aanvang,
    zaal, konsert, koncert, muzeum, vstupenka, wstęp, 入場,
    kino, cinéma, cine, cours, northern lights, sightseeing, game drive, climb, observation deck,
    trail, permits, summit, registered, visita guiada, guided tour, visite guidée, visita guidata`,
};

export type BookingSort = keyof typeof KIND_WORDS;

/** Words that tell how a booking stands. */
export const STATUS_WORDS = {
  /** Phrases of confirmation that only a sender would write. */
  confirmed: `your booking, your reservation, your stay, your flight, your flights, your ticket, your tickets, your e ticket, your table, your order, your itinerary, your trip, your journey, your rental, your room,
    booking confirmation, booking confirmed, reservation confirmed, reservation confirmation, order confirmation, is confirmed, are confirmed, you're booked, you're going, thank you for booking, thanks for booking,
    thank you for choosing, e ticket, electronic ticket, boarding pass, ihre buchung, deine buchung, ihre reservierung, ihr flug, ihr ticket, ihre reise, ihr aufenthalt, buchungsbestätigung, reservierungsbestätigung, bestätigt, online ticket,
    votre réservation, votre voyage, votre vol, votre billet, vos billets, votre séjour, votre commande, votre table, confirmée, e billet, su reserva, tu reserva, su vuelo, tu vuelo, tu billete, tus entradas, confirmada, confirmación,
    tua prenotazione, sua prenotazione, tuo volo, tuo biglietto, confermata, conferma, sua reserva, seu voo, seu bilhete, confirmação, uw boeking, je boeking, uw reservering, je reservering, bevestigd, bevestiging,
    bekreftelse, bekräftelse, bekræftelse, potwierdzenie, potvrzení`,
  /** Phrases of confirmation that a traveller might write too. */
  assured: `i've booked, i have booked, we've booked, we have booked, we have reserved, have you down, you down for, is yours, all set, all booked, is booked,
    are booked, is reserved, pleased to confirm, happy to confirm, confirmed, confirmation, reserviert, gebucht, confirmons, réservé, confirmamos,
    confirmarle, reservado, confermiamo, prenotato, gereserveerd, bokat, bokningsbekräftelse, potvrzujeme, potwierdzamy, επιβεβαίωση`,
  cancelled: `has been cancelled, have been cancelled, has been canceled, have been canceled, was cancelled, was canceled, is now cancelled, is now canceled, is cancelled, is canceled, been successfully cancelled, been successfully canceled,
    we have cancelled, we've cancelled, we have canceled, we've canceled, you cancelled, you canceled, you have cancelled, you've cancelled, had to cancel, cancellation confirmation, cancellation confirmed, cancellation is confirmed, confirm the cancellation, confirm your cancellation,
    confirmation of cancellation, cancellation number, booking cancelled, booking canceled, reservation cancelled, reservation canceled, flight cancelled, flight canceled, status cancelled, status canceled,
    wurde storniert, ist storniert, erfolgreich storniert, wurde annulliert, wurde abgesagt, stornierungsbestätigung, stornobestätigung, buchung storniert, reservierung storniert, die stornierung ihrer,
    été annulé, été annulée, est annulé, est annulée, confirmation d'annulation, annulation de votre, réservation annulée, sido cancelada, sido cancelado, ha cancelado, hemos cancelado, sido anulada, reserva cancelada, confirmación de cancelación,
    stata cancellata, stato cancellato, stata annullata, stato annullato, prenotazione cancellata, prenotazione annullata, conferma di cancellazione, foi cancelada, foi cancelado, is geannuleerd, annuleringsbevestiging, er kansellert, er avbestilt, är avbokad,
    now been cancelled, now been canceled, we cancelled, we canceled, are cancelled, are canceled, were cancelled, were canceled, no longer go ahead,
    not go ahead, not be going ahead, no longer going ahead, no longer take place, not take place, called off, order cancelled, order canceled,
    event cancelled, event canceled, cancellation reference, cancelled your, canceled your, haben wir storniert, wurden storniert, fällt aus,
    avons annulé, ont été annulés, queda cancelada, queda anulada, hemos anulado, está cancelada, abbiamo cancellato, abbiamo annullato, cancelamos,
    zijn geannuleerd, gaat niet door, har avbokats, er annulleret, została anulowana, byla zrušena, iptal edildi, iptal edilmiştir,
    dû être annulé, dû être annulée, se canceló, se anuló, cancelaste, has cancelado, avez annulé, sie haben storniert, hai cancellato, hebben geannuleerd,
    refund is confirmed, refund confirmation, no longer valid, been refunded, been voided,
    have to cancel, must cancel, having to cancel,
    cancellation of your, cancellation of reservation, cancellation of booking`,
  /** Single words that mean a cancellation only in a subject or a heading. */
  calledOff: `cancelled, canceled, cancellation, storniert, stornierung, abgesagt, annulé, annulée, annulation, cancelada, cancelado, cancelación, cancellata, cancellato, annullata, cancellazione, cancelamento, geannuleerd, annulering,
    annullato, annullamento, anulada, anulado, anulación, avbokad, avbokning, kansellert, avbestilt, anulowana, zrušena,
    avlyst, aflyst`,
  changed: `has changed, have changed, been changed, been updated, been modified, been amended, been rescheduled, been moved, been rebooked, been retimed, rebooked, rescheduled, retimed, schedule change, time change, flight change, change to your, changes to your,
    booking changed, booking updated, booking modified, booking amended, reservation changed, reservation updated, reservation modified, updated booking, updated itinerary, updated reservation, revised itinerary, new departure, new time, new times, new dates, new date, new flight, new itinerary, new check in, now departs, now leaves, will now,
    geändert, umgebucht, umbuchung, flugplanänderung, flugzeitenänderung, fahrplanänderung, buchungsänderung, änderung ihrer, verschoben, neue abflugzeit, été modifié, été modifiée, été modifiés, modification de votre, changement d'horaire, nouvel horaire, nouveaux horaires, nouvelles dates,
    sido modificada, sido modificado, ha cambiado, cambio de horario, cambio en tu, cambio en su, nuevo horario, nuevas fechas, stata modificata, stato modificato, nuovo orario, cambio orario, variazione, foi alterado, foi alterada, alteração, novo horário, gewijzigd, wijziging,
    previous flight, later than planned, earlier than planned, postponed, we have moved, we've moved, has moved`,
  pending: `not yet confirmed, not confirmed, awaiting confirmation, pending confirmation, awaiting payment, payment pending, request received, request has been sent, waitlist, waitlisted, waiting list, on hold, complete your booking,
    noch nicht bestätigt, buchungsanfrage, en attente, pendiente de confirmación, in attesa di conferma`,
  advertised: `book now, deals, deal, sale, offer ends, fares from, prices from, price alert, fare alert, price drop, newsletter, save up to, promo code, still interested, jetzt buchen, angebote, réservez, offres, ofertas, reserva ya, offerte, prenota ora, aanbiedingen`,
  /** Conditional words: a status later in the same sentence does not count. */
  supposed: `if, unless, should, when, in case, in the event, once, wenn, falls, sofern, si, en cas, en caso, se, qualora, caso, als, indien`,
};

/** The `KIND_WORDS` that count for less, since other kinds of booking use them too: a tour may mention lunch. */
export const FAINT_WORDS = `lunch, dinner, dietary, allergies, menu, déjeuner, almuerzo, pranzo, almoço, cena, night, nacht, nuit, noche, notte, noite, bed, beds, host, property, camera, camp, pitch,
  tickets, show, entry, doors, row, visit, experience, guide, match, event, walk, entrance, spa, tasting, reihe, platform, deck, crossing, ship, vessel, sail, fly, flying, nonstop, minibus, minivan,
  drop off, rental, hire, rückgabe, devolución, devolução, alquiler, parking, car park, prom, the car, your car, reservering bij, voiture, kabine, registered, course, cuisine, rom, micro, gl, mv, m s, m n, rv, masa, seating, bord`;

/** The `KIND_WORDS` that count for more, since they almost always mean their own kind. */
export const TELLING_WORDS = `visita guiada, guided tour, visite guidée, visita guidata, your parking, airport parking, parking booking,
  lunch booking, dinner booking, lunch reservation, dinner reservation, party of, party size, table for, covers, diners, couverts, comensales, coperti, tischreservierung, tasting menu, or similar, oder ähnlich, ou similaire, o similar, o simile, ou similar,
  car hire, car rental, rent a car, mietwagen, motorhome, campervan, day trip, day tour, excursion, cooking class, walking tour, whale watching, balloon flight, helicopter flight, scenic flight, meeting point, participants, skip the line`;

/** What a sender adds that is not about this booking. */
export const CLUTTER_WORDS = {
  /** A heading over other things for sale. */
  suggestion: `also like, also love, also loved, also booked, also enjoy, also viewed, also bought, be interested in, recommended for you, we recommend, more shows, more events, coming soon, coming up, things to do, popular with, don't miss,
    complete your trip, while you're there, while you're here, auch interessieren, auch gefallen, unser tipp, vormerken, aimerez aussi, découvrez aussi, te puede interesar, puede interesarte, también te, interessarti, também pode, ook leuk, ook interessant`,
  /** The start of a sentence that sells. */
  offer: `add a, add an, add parking, add full, book a, book an, book your, need a, earn, save, upgrade, why not, make a night, members get, rent a car from, download, join, treat, fancy, discover, explore more, rebook,
    louez, pensez à, profitez, découvrez, jetzt, entdecken sie, sparen sie, descubre, aprovecha, añade, scopri, aggiungi, prenota la, aproveite, ontdek`,
  promotion: `use code, promo code, discount code, coupon code, sale runs, sale ends, sale finishes, gift cards, gift vouchers, gutscheincode, rabattcode, code promo, código promocional, codice sconto`,
  menu: `my account, my trips, my bookings, log out, log in, sign out, find a hotel, help centre, help center, skip to content, mein konto, mon compte, mi cuenta`,
};
