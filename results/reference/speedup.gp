# Speedup
# Draw it with: gnuplot -e 'format="pdf"' speedup.gp
data = "speedup.data.csv"
width = 900.0; height = 737.0; inch = 128
if (!exists("format")) { format = "svg" }
set encoding utf8
bold = "Arial:Bold,12"
if (format eq "svg") { dot = 1; bold = "Arial Bold,12"
  set terminal svg size width,height dynamic font "Arial,12" background "white" }
if (format eq "png") { dot = 2.9
  set terminal pngcairo size 2*width,2*height font "Arial,12" fontscale 1.5 lw 2 dl 2 }
if (format eq "pdf") { dot = 0.8
  set terminal pdfcairo size width/inch,height/inch font "Arial,12" fontscale 0.42 lw 1.1 dl 0.8 }
if (!exists("piped")) { set output "speedup.".format }
set datafile separator comma
whole(value) = column(5) > 0 ? NaN : value
unset key
set errorbars 0.6*dot
set multiplot
set label "" at screen 0.0911,0.0984 front point lc rgb "#332288" pt 13 ps 0.75*dot
set label "ybwc" at screen 0.1222,0.0984 noenhanced left
set label "" at screen 0.1982,0.0984 front point lc rgb "#332288" pt 13 ps 0.75*dot
set label "ybwc:base=alphabeta" at screen 0.2293,0.0984 noenhanced left
set label "" at screen 0.4070,0.0984 front point lc rgb "#999933" pt 5 ps 0.75*dot
set label "tasks" at screen 0.4381,0.0984 noenhanced left
set label "" at screen 0.5209,0.0984 front point lc rgb "#999933" pt 5 ps 0.75*dot
set label "tasks:base=alphabeta" at screen 0.5520,0.0984 noenhanced left
set label "" at screen 0.7364,0.0984 front point lc rgb "#56b4e9" pt 11 ps 0.75*dot
set label "rootsplit" at screen 0.7676,0.0984 noenhanced left
set label "" at screen 0.0911,0.0726 front point lc rgb "#56b4e9" pt 11 ps 0.75*dot
set label "rootsplit:base=alphabeta" at screen 0.1222,0.0726 noenhanced left
set label "" at screen 0.3338,0.0726 front point lc rgb "#aa4499" pt 9 ps 0.75*dot
set label "lazysmp" at screen 0.3649,0.0726 noenhanced left
set label "" at screen 0.4612,0.0726 front point lc rgb "#117733" pt 7 ps 0.75*dot
set label "abdada" at screen 0.4923,0.0726 noenhanced left
set label "ideal" at screen 0.1222,0.0468 noenhanced left
set label "" at screen 0.2050,0.0468 front point lc rgb "#444444" pt 7 ps 0.75*dot
set label "filled: measured" at screen 0.2361,0.0468 noenhanced left
set label "" at screen 0.3934,0.0468 front point lc rgb "#444444" pt 6 ps 1*dot
set label "hollow: simulated" at screen 0.4246,0.0468 noenhanced left
set label "Simulated figures come from the virtual clock: caches, memory bandwidth and SMT are not modelled." at screen 0.5000,0.0163 noenhanced center font "Arial,11" tc rgb "#555555"
set margins 0,0,0,0; unset border; unset tics; set samples 2
set xrange [0:width]; set yrange [height:0]
plot NaN, \
  [x=60:104] 664.5 lc rgb "#332288" lw 1.4 dt solid, \
  [x=156:200] 664.5 lc rgb "#332288" lw 1.4 dt (2,3), \
  [x=344:388] 664.5 lc rgb "#999933" lw 1.4 dt solid, \
  [x=447:491] 664.5 lc rgb "#999933" lw 1.4 dt (12,5), \
  [x=641:685] 664.5 lc rgb "#56b4e9" lw 1.4 dt solid, \
  [x=60:104] 683.5 lc rgb "#56b4e9" lw 1.4 dt (12,5), \
  [x=278:322] 683.5 lc rgb "#aa4499" lw 1.4 dt solid, \
  [x=393:437] 683.5 lc rgb "#117733" lw 1.4 dt solid, \
  [x=60:104] 702.5 lc rgb "#555555" lw 1 dt solid
unset label; unset object
set border 3 lc rgb "#333333"
set grid back lt 1 lw 0.6 lc rgb "#e6e6e6"

set lmargin at screen 0.0667; set rmargin at screen 0.4833
set tmargin at screen 0.9607; set bmargin at screen 0.6242
set label "chess:opening=8, depth 7" at screen 0.0667,0.9769 noenhanced left font bold
set xrange [0.757858283:1351.17610]
set logscale x
set xtics nomirror out scale 0.4,0 offset 0,0.45 ("1" 1, "4" 4, "16" 16, "64" 64, "256" 256, "1024" 1024)
set label "threads or simulated cores" at screen 0.2750,0.5794 noenhanced center
set yrange [0.561630014:1366.83865]
set logscale y
set ytics nomirror out scale 0.4,0 offset 0.5,0 ("1" 1, "4" 4, "16" 16, "64" 64, "256" 256, "1024" 1024)
set label "speedup" at screen 0.0133,0.7924 noenhanced center rotate by 90
plot NaN, \
  data skip 1 every ::2::3 using 1:(whole($2)):3:4 with yerrorbars lc rgb "#332288" lw 0.8 pt -1, \
  data skip 1 every ::11::12 using 1:(whole($2)):3:4 with yerrorbars lc rgb "#999933" lw 0.8 pt -1, \
  data skip 1 every ::13::14 using 1:(whole($2)):3:4 with yerrorbars lc rgb "#56b4e9" lw 0.8 pt -1, \
  data skip 1 every ::20::21 using 1:(whole($2)):3:4 with yerrorbars lc rgb "#aa4499" lw 0.8 pt -1, \
  data skip 1 every ::27::28 using 1:(whole($2)):3:4 with yerrorbars lc rgb "#117733" lw 0.8 pt -1, \
  data skip 1 every ::0::1 using 1:(whole($2)) with lines lc rgb "#555555" lw 1 dt solid, \
  data skip 1 every ::2::3 using 1:(whole($2)) with lines lc rgb "#332288" lw 1.4 dt solid, \
  data skip 1 every ::2::3 using 1:(whole($2)) with points lc rgb "#332288" pt 13 ps 0.75*dot, \
  data skip 1 every ::4::10 using 1:(whole($2)) with lines lc rgb "#332288" lw 1.4 dt solid, \
  data skip 1 every ::4::10 using 1:(whole($2)) with points lc rgb "#332288" pt 12 ps 1*dot, \
  data skip 1 every ::11::12 using 1:(whole($2)) with lines lc rgb "#999933" lw 1.4 dt solid, \
  data skip 1 every ::11::12 using 1:(whole($2)) with points lc rgb "#999933" pt 5 ps 0.75*dot, \
  data skip 1 every ::13::14 using 1:(whole($2)) with lines lc rgb "#56b4e9" lw 1.4 dt solid, \
  data skip 1 every ::13::14 using 1:(whole($2)) with points lc rgb "#56b4e9" pt 11 ps 0.75*dot, \
  data skip 1 every ::15::19 using 1:(whole($2)) with lines lc rgb "#56b4e9" lw 1.4 dt solid, \
  data skip 1 every ::15::19 using 1:(whole($2)) with points lc rgb "#56b4e9" pt 10 ps 1*dot, \
  data skip 1 every ::20::21 using 1:(whole($2)) with lines lc rgb "#aa4499" lw 1.4 dt solid, \
  data skip 1 every ::20::21 using 1:(whole($2)) with points lc rgb "#aa4499" pt 9 ps 0.75*dot, \
  data skip 1 every ::22::26 using 1:(whole($2)) with lines lc rgb "#aa4499" lw 1.4 dt solid, \
  data skip 1 every ::22::26 using 1:(whole($2)) with points lc rgb "#aa4499" pt 8 ps 1*dot, \
  data skip 1 every ::27::28 using 1:(whole($2)) with lines lc rgb "#117733" lw 1.4 dt solid, \
  data skip 1 every ::27::28 using 1:(whole($2)) with points lc rgb "#117733" pt 7 ps 0.75*dot, \
  data skip 1 every ::29::33 using 1:(whole($2)) with lines lc rgb "#117733" lw 1.4 dt solid, \
  data skip 1 every ::29::33 using 1:(whole($2)) with points lc rgb "#117733" pt 6 ps 1*dot
unset label; unset arrow; unset logscale

set lmargin at screen 0.5611; set rmargin at screen 0.9778
set tmargin at screen 0.9607; set bmargin at screen 0.6242
set label "connect4:opening=8, depth 18" at screen 0.5611,0.9769 noenhanced left font bold
set xrange [0.757858283:1351.17610]
set logscale x
set xtics nomirror out scale 0.4,0 offset 0,0.45 ("1" 1, "4" 4, "16" 16, "64" 64, "256" 256, "1024" 1024)
set label "threads or simulated cores" at screen 0.7694,0.5794 noenhanced center
set yrange [0.583193193:1364.85947]
set logscale y
set ytics nomirror out scale 0.4,0 offset 0.5,0 ("1" 1, "4" 4, "16" 16, "64" 64, "256" 256, "1024" 1024)
set label "speedup" at screen 0.5078,0.7924 noenhanced center rotate by 90
plot NaN, \
  data skip 1 every ::36::37 using 1:(whole($2)):3:4 with yerrorbars lc rgb "#332288" lw 0.8 pt -1, \
  data skip 1 every ::45::46 using 1:(whole($2)):3:4 with yerrorbars lc rgb "#999933" lw 0.8 pt -1, \
  data skip 1 every ::47::48 using 1:(whole($2)):3:4 with yerrorbars lc rgb "#56b4e9" lw 0.8 pt -1, \
  data skip 1 every ::54::55 using 1:(whole($2)):3:4 with yerrorbars lc rgb "#aa4499" lw 0.8 pt -1, \
  data skip 1 every ::61::62 using 1:(whole($2)):3:4 with yerrorbars lc rgb "#117733" lw 0.8 pt -1, \
  data skip 1 every ::34::35 using 1:(whole($2)) with lines lc rgb "#555555" lw 1 dt solid, \
  data skip 1 every ::36::37 using 1:(whole($2)) with lines lc rgb "#332288" lw 1.4 dt solid, \
  data skip 1 every ::36::37 using 1:(whole($2)) with points lc rgb "#332288" pt 13 ps 0.75*dot, \
  data skip 1 every ::38::44 using 1:(whole($2)) with lines lc rgb "#332288" lw 1.4 dt solid, \
  data skip 1 every ::38::44 using 1:(whole($2)) with points lc rgb "#332288" pt 12 ps 1*dot, \
  data skip 1 every ::45::46 using 1:(whole($2)) with lines lc rgb "#999933" lw 1.4 dt solid, \
  data skip 1 every ::45::46 using 1:(whole($2)) with points lc rgb "#999933" pt 5 ps 0.75*dot, \
  data skip 1 every ::47::48 using 1:(whole($2)) with lines lc rgb "#56b4e9" lw 1.4 dt solid, \
  data skip 1 every ::47::48 using 1:(whole($2)) with points lc rgb "#56b4e9" pt 11 ps 0.75*dot, \
  data skip 1 every ::49::53 using 1:(whole($2)) with lines lc rgb "#56b4e9" lw 1.4 dt solid, \
  data skip 1 every ::49::53 using 1:(whole($2)) with points lc rgb "#56b4e9" pt 10 ps 1*dot, \
  data skip 1 every ::54::55 using 1:(whole($2)) with lines lc rgb "#aa4499" lw 1.4 dt solid, \
  data skip 1 every ::54::55 using 1:(whole($2)) with points lc rgb "#aa4499" pt 9 ps 0.75*dot, \
  data skip 1 every ::56::60 using 1:(whole($2)) with lines lc rgb "#aa4499" lw 1.4 dt solid, \
  data skip 1 every ::56::60 using 1:(whole($2)) with points lc rgb "#aa4499" pt 8 ps 1*dot, \
  data skip 1 every ::61::62 using 1:(whole($2)) with lines lc rgb "#117733" lw 1.4 dt solid, \
  data skip 1 every ::61::62 using 1:(whole($2)) with points lc rgb "#117733" pt 7 ps 0.75*dot, \
  data skip 1 every ::63::67 using 1:(whole($2)) with lines lc rgb "#117733" lw 1.4 dt solid, \
  data skip 1 every ::63::67 using 1:(whole($2)) with points lc rgb "#117733" pt 6 ps 1*dot
unset label; unset arrow; unset logscale

set lmargin at screen 0.0667; set rmargin at screen 0.4833
set tmargin at screen 0.5170; set bmargin at screen 0.1805
set label "iid, b = 8, depth 11" at screen 0.0667,0.5332 noenhanced left font bold
set xrange [0.757858283:1351.17610]
set logscale x
set xtics nomirror out scale 0.4,0 offset 0,0.45 ("1" 1, "4" 4, "16" 16, "64" 64, "256" 256, "1024" 1024)
set label "threads or simulated cores" at screen 0.2750,0.1357 noenhanced center
set yrange [0.552904786:1367.66202]
set logscale y
set ytics nomirror out scale 0.4,0 offset 0.5,0 ("1" 1, "4" 4, "16" 16, "64" 64, "256" 256, "1024" 1024)
set label "speedup" at screen 0.0133,0.3487 noenhanced center rotate by 90
plot NaN, \
  data skip 1 every ::70::71 using 1:(whole($2)):3:4 with yerrorbars lc rgb "#332288" lw 0.8 pt -1, \
  data skip 1 every ::79::80 using 1:(whole($2)):3:4 with yerrorbars lc rgb "#999933" lw 0.8 pt -1, \
  data skip 1 every ::81::82 using 1:(whole($2)):3:4 with yerrorbars lc rgb "#56b4e9" lw 0.8 pt -1, \
  data skip 1 every ::68::69 using 1:(whole($2)) with lines lc rgb "#555555" lw 1 dt solid, \
  data skip 1 every ::70::71 using 1:(whole($2)) with lines lc rgb "#332288" lw 1.4 dt (2,3), \
  data skip 1 every ::70::71 using 1:(whole($2)) with points lc rgb "#332288" pt 13 ps 0.75*dot, \
  data skip 1 every ::72::78 using 1:(whole($2)) with lines lc rgb "#332288" lw 1.4 dt (2,3), \
  data skip 1 every ::72::78 using 1:(whole($2)) with points lc rgb "#332288" pt 12 ps 1*dot, \
  data skip 1 every ::79::80 using 1:(whole($2)) with lines lc rgb "#999933" lw 1.4 dt (12,5), \
  data skip 1 every ::79::80 using 1:(whole($2)) with points lc rgb "#999933" pt 5 ps 0.75*dot, \
  data skip 1 every ::81::82 using 1:(whole($2)) with lines lc rgb "#56b4e9" lw 1.4 dt (12,5), \
  data skip 1 every ::81::82 using 1:(whole($2)) with points lc rgb "#56b4e9" pt 11 ps 0.75*dot, \
  data skip 1 every ::83::87 using 1:(whole($2)) with lines lc rgb "#56b4e9" lw 1.4 dt (12,5), \
  data skip 1 every ::83::87 using 1:(whole($2)) with points lc rgb "#56b4e9" pt 10 ps 1*dot
unset label; unset arrow; unset logscale

set lmargin at screen 0.5611; set rmargin at screen 0.9778
set tmargin at screen 0.5170; set bmargin at screen 0.1805
set label "ranked:first=0.9, b = 8, depth 14" at screen 0.5611,0.5332 noenhanced left font bold
set xrange [0.757858283:1351.17610]
set logscale x
set xtics nomirror out scale 0.4,0 offset 0,0.45 ("1" 1, "4" 4, "16" 16, "64" 64, "256" 256, "1024" 1024)
set label "threads or simulated cores" at screen 0.7694,0.1357 noenhanced center
set yrange [0.643379649:1359.71336]
set logscale y
set ytics nomirror out scale 0.4,0 offset 0.5,0 ("1" 1, "4" 4, "16" 16, "64" 64, "256" 256, "1024" 1024)
set label "speedup" at screen 0.5078,0.3487 noenhanced center rotate by 90
plot NaN, \
  data skip 1 every ::90::91 using 1:(whole($2)):3:4 with yerrorbars lc rgb "#332288" lw 0.8 pt -1, \
  data skip 1 every ::99::100 using 1:(whole($2)):3:4 with yerrorbars lc rgb "#999933" lw 0.8 pt -1, \
  data skip 1 every ::101::102 using 1:(whole($2)):3:4 with yerrorbars lc rgb "#56b4e9" lw 0.8 pt -1, \
  data skip 1 every ::88::89 using 1:(whole($2)) with lines lc rgb "#555555" lw 1 dt solid, \
  data skip 1 every ::90::91 using 1:(whole($2)) with lines lc rgb "#332288" lw 1.4 dt solid, \
  data skip 1 every ::90::91 using 1:(whole($2)) with points lc rgb "#332288" pt 13 ps 0.75*dot, \
  data skip 1 every ::92::98 using 1:(whole($2)) with lines lc rgb "#332288" lw 1.4 dt solid, \
  data skip 1 every ::92::98 using 1:(whole($2)) with points lc rgb "#332288" pt 12 ps 1*dot, \
  data skip 1 every ::99::100 using 1:(whole($2)) with lines lc rgb "#999933" lw 1.4 dt solid, \
  data skip 1 every ::99::100 using 1:(whole($2)) with points lc rgb "#999933" pt 5 ps 0.75*dot, \
  data skip 1 every ::101::102 using 1:(whole($2)) with lines lc rgb "#56b4e9" lw 1.4 dt solid, \
  data skip 1 every ::101::102 using 1:(whole($2)) with points lc rgb "#56b4e9" pt 11 ps 0.75*dot, \
  data skip 1 every ::103::107 using 1:(whole($2)) with lines lc rgb "#56b4e9" lw 1.4 dt solid, \
  data skip 1 every ::103::107 using 1:(whole($2)) with points lc rgb "#56b4e9" pt 10 ps 1*dot
unset label; unset arrow; unset logscale

unset multiplot
unset output
